"""Ranking many result codes. They are made here, since playing each game would take minutes."""

from games import simulated_games, write
from measure import Bench


def results(bench: Bench) -> None:
    games = simulated_games(10_000)
    secrets = write(bench, "secrets.txt", [game.split()[5] + "\n" for game in games])
    script = f"'{bench.program}' challenge new <'{secrets}'"
    challenges = bench.run(["sh", "-c", script], home="challenge-home").out.split()
    codes = [result_code(c, game.split()[6:]) for c, game in zip(challenges, games, strict=True)]
    chat = write(bench, "chat.txt", [f"Player {i}: {code}\n" for i, code in enumerate(codes)])
    first, again = (
        bench.bulls(f"challenge results {chat}", home="challenge-home") for _ in range(2)
    )
    met = len(first.out.splitlines()) == len(codes) and first.seconds <= 30
    bench.report(
        "rank 10,000 codes", f"{first.seconds:.1f} s, then {again.seconds:.1f} s", "30 s", met
    )


DIGITS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
WORD = (1 << 64) - 1


def scrambled(bits: str, kind: int, salt: str) -> str:
    state = kind << 20 | int(salt, 2)
    flipped = ""
    for bit in bits:
        state = (state + 0x9E3779B97F4A7C15) & WORD
        value = ((state ^ state >> 30) * 0xBF58476D1CE4E5B9) & WORD
        value = ((value ^ value >> 27) * 0x94D049BB133111EB) & WORD
        flipped += str(int(bit) ^ value >> 63)
    return flipped


def result_code(challenge: str, guesses: list[str]) -> str:
    """In format 1, for the default rules, as docs/formats.md has it."""
    sealed = "".join(f"{DIGITS.index(digit):05b}" for digit in challenge)
    salt = sealed[5:25]
    payload = scrambled(sealed[25:56], 12, salt) + f"{0:015b}{len(guesses):014b}"
    payload += "".join(f"{int(symbol):04b}" for symbol in "".join(guesses))
    bits = f"{24:05b}{salt}" + scrambled(payload + "0" * (-(25 + len(payload)) % 20), 24, salt)
    crc = 0xFFFFF
    for bit in bits:
        crc = (crc << 1 & 0xFFFFF) ^ (0xC1ACF if crc >> 19 != int(bit) else 0)
    bits += f"{crc:020b}"
    return "".join(DIGITS[int(bits[i : i + 5], 2)] for i in range(0, len(bits), 5))
