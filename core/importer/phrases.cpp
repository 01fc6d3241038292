#include "core/importer/phrases.hpp"

#include "core/notation/vocabulary.hpp"

namespace bulls {
namespace {

const PhraseTable<Column>& headings() {
  using enum Column;
  static const PhraseTable<Column> table{
      {guess,
       "guess, guesses, guessed, action, combination, proposition, propositions, combinaison, "
       "word, mot, board state, my|your|player|user guess, guess value|code|string|word"},
      {guess_or_number,
       "code, number, try, attempt, attempts, move, input, nombre, essai, essais, tentative, coup, "
       "ход, попытк*, число"},
      {number,
       "#, no, nr, num, n, n °, turn, round, row, step, numero, tour, ligne, "
       "guess|turn|attempt|round|move|try #|no|nr|num|number|index|id|idx"},
      {answer,
       "answer, answers, result, results, score, feedback, feedbacks, response, responses, reply, "
       "clue, clues, hint, pegs, keys, observation, outcome, evaluation, evaluations, pattern, "
       "reponse, resultat, ответ, результат"},
      {secret, "secret, solution, target, hidden, secret|hidden|target code|number"},
      {label,
       "game, session, match, episode, partie, jeu, model, bot, agent, "
       "game|session|match|episode|run id|no|number|name|#|index, player|user "
       "id|no|number|#|index"},
      {name, "name, nom"},
      {player, "player, user, username, joueur, joueuse, player|user name"},
      {date, "date, game|start date"},
      {rules, "rules, regles"},
      {terms, "terms"},
      {colours, "colors"},
      {other,
       "id, index, time, timestamp, year, duration, elapsed, seconds, ms, note, notes, "
       "comment, comments, remark, remarks, "
       "left, remaining, candidates, possibilities, possible, before, after, eliminated, best, "
       "better, loss, luck, grade, bits, entropy, "
       "exact, counted, among, state, status, ok, error, mode, difficulty, level, hints, hinted, "
       "hard, seed, given, won, win, wins, solved, success, "
       "par, split, faults, contradicts, would, total, move total, tries, cells, commands, "
       "version, reasoning, thought, rationale, message, reward, done, at, "
       "heure, duree, carnet, commentaire, remarque, reste, restants, perte, chance"},
  };
  return table;
}

}  // namespace

const PhraseTable<Cue>& cues() {
  using enum Cue;
  static const PhraseTable<Cue> table{
      // English
      {guess,
       "guessed, guessing, tried, trying, play, plays, played, enter, entered, input, submitted, "
       "is it"},
      {turn, "guess, try, turn, attempt, move, round, row, step, hint, clue"},
      {secret,
       "secret, solution, target, hidden, looking for, word|number|code|answer|combination|it was"},
      {example,
       "example, e . g, eg, such as, like, means, mean, colors|colours are, "
       "available|valid|possible colors|colours, choose from"},
      {quantity,
       "left, remain, remains, remaining, possible, possibilities, candidates, secrets, options, "
       "tries, attempts, turns, moves, rounds, "
       "points, seconds, sec, minutes, min, ms, lives, chances, level, length, time, seed, "
       "guesses|more|words left|remaining, - digit"},
      {win,
       "you|i|we win|won, you ' ve won, you have won, correct|bingo !, congratulations, congrats, "
       "victory, you|i "
       "got|guessed|found|cracked|solved|broke it|my, you|i guessed|found|cracked|broke the "
       "number|code|secret, you ' ve|re got|guessed|cracked|right"},
      {approval,
       "correct, right, yes, win, wins, won, winner, solved, cracked, found, success, bingo, "
       "unlocked, well done"},
      {loss, "you|i lose|lost, game over, out of tries|guesses|attempts|turns, gave up"},
      {new_game, "game, again, rematch, restart"},
      {rejection, "invalid, illegal, error, rejected, bad guess|input, not valid, not a valid"},
      {hedge,
       "not, never, isn, wasn, didn, don, doesn, aren, nope, if, would, could, might, should, "
       "maybe, perhaps, probably, suppose, think, thought, hope, "
       "hoped, hoping, expect, expected, wish, unless, least, most, than, over, under, about, "
       "around, almost, nearly, up to, or, so far, instead, "
       "suggest, suggested, suggestion, undo, oops, correction, actually"},
      {speaker, "computer, cpu, opponent, bot, ai, human, you, your, i, my, me"},
      {player, "player, team"},
      {filler,
       "answer, result, results, score, scores, scored, feedback, response, reply, clues, gives, "
       "gave, got, get, gets, earns, earned, has, have, had, "
       "says, that, this, was, for, to, then, next, first, second, third, fourth, fifth, sixth, "
       "last, final, finally, now, please, make, what, how many, "
       "which colours|colors, type, took, here, info, debug, [ game ], good|nice|great game, "
       "guesses, code, sequence, "
       "combination, going, keep, try again, "
       "guess again, st, nd, rd, th"},
      // French
      {guess, "propose, proposez, essaye, essaie, tente, joue, entrez"},
      {turn, "essai, tour, coup, tentative, proposition, ligne, indice"},
      {secret, "etait, mystere"},
      {example, "exemple, ex, comme, signifie"},
      {quantity,
       "reste, restent, restant, restants, restantes, possibles, candidats, essais, coups, "
       "tentatives, secondes"},
      {win, "felicitations, victoire, avez|ai|as gagne|trouve|devine"},
      {approval, "bravo, gagne, trouve, oui, juste, exact"},
      {loss, "perdu, partie terminee"},
      {new_game, "partie, rejouer"},
      {rejection, "invalide, erreur, refuse, refusee"},
      {hedge, "pas, si, peut, moins, presque, ou, environ"},
      {speaker, "ordinateur, ordi, adversaire, vous, votre, je, mon, moi"},
      {player, "joueur, equipe"},
      {filler, "reponse, resultat, donne, avez, ai, combien, il y a, combinaison, n °"},
      // Spanish and German
      {turn, "intento, versuch, tipp"},
      {win, "ganaste, felicidades, gewonnen"},
      {rejection, "invalido, ungultig, ungultige"},
      {hedge, "nicht, kein, keine"},
      // Russian, Korean, Japanese and Chinese
      {turn, "ход, попытк*, вариант, догадк*, 시도, 입력*, 추측*, 숫자*, 回目*, 第, 猜测*, 猜測*"},
      {secret, "загада*, секрет*"},
      {quantity, "остал*, значн*, 자리*, 桁*"},
      {win,
       "побед*, выигра*, поздравля*, угада*, 정답*, 맞히*, 맞췄*, 승리*, 홈런*, 正解*, 恭喜*, "
       "猜对*"},
      {hedge, "не, ни, или, если"},
      {filler, "ответ, результат, вы, 결과*, 结果*, 結果*"},
  };
  return table;
}

std::string heading_words(std::string_view heading) {
  std::string spaced;
  for (const char c : heading) {
    const bool starts_word = is_letter(c) && to_upper(c) == c && !spaced.empty() &&
                             spaced.back() >= 'a' && spaced.back() <= 'z';
    if (starts_word) spaced += ' ';
    spaced += c == '_' ? ' ' : c;
  }
  return std::string(trim(fold(spaced), " \t*`:."));
}

Column column_named(std::string_view heading) {
  const std::string folded = heading_words(heading);
  const std::vector<Token> tokens = tokenize(folded);
  if (tokens.size() == 2 && tokens[1].is_number() &&
      is_among(tokens[0].text, "p d g c pos position peg digit guess slot pion chiffre"))
    return Column::peg;
  const auto known = headings().match(tokens, &Token::text);
  if (known && known->length == tokens.size()) return known->meaning;

  std::vector<Lexeme> names = lexemes_of(tokens);
  std::erase_if(names, [](const Lexeme& lexeme) {
    return is_among(lexeme.text, "num nb") || lexeme.kind == LexemeKind::of_which;
  });
  if (!names.empty() && std::ranges::all_of(names, &Lexeme::is_name)) {
    const auto has = [&](LexemeKind kind) {
      return std::ranges::count(names, kind, &Lexeme::kind) > 0;
    };
    if (names.size() == 2 && std::max(names[0].kind, names[1].kind) <= LexemeKind::letter_b)
      return Column::answer;
    return has(LexemeKind::bulls)  ? Column::bulls
           : has(LexemeKind::cows) ? Column::cows
                                   : Column::count;
  }
  // A known heading may have more words after it, as in "Time (s)", "best_total" or "Answer (cows,
  // bulls)".
  const bool is_qualified =
      known && (known->meaning == Column::other || known->meaning == Column::date ||
                (known->meaning == Column::answer && tokens[known->length].text == "("));
  if (is_qualified) return known->meaning;
  const std::optional<Column> last = headings().find(tokens.empty() ? "" : tokens.back().text);
  return last == Column::other || last == Column::date ? Column::other : Column::unknown;
}

}  // namespace bulls
