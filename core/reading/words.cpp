#include "core/reading/words.hpp"

#include <algorithm>
#include <array>
#include <string>
#include <unordered_map>
#include <vector>

#include "core/rules/palette.hpp"
#include "core/support/text.hpp"

namespace bulls::reading {
namespace {

struct Row {
  Meanings meanings;
  std::string_view words;
};

// A word that stands in several rows has all their meanings. An underscore joins two words of an
// ending.
std::vector<Row> rows() {
  using enum Meaning;
  return {
      // Letters and pictures
      {{letter_b}, "b"},
      {{bulls, b_is_cow}, "a s h n"},
      {{cows, b_is_bull}, "c w"},
      {{bulls}, "t r k x"},
      {{cows}, "v o"},
      {{bulls, mark}, "🐂 🐃 ⚫ 🔴 ● ⬤ ⬛ ■ 🟥 ★"},
      {{cows, mark}, "🐄 🐮 ⚪ ○ ◯ ⬜ □ ☆"},
      {{blank}, "❌ ✖ ✗ ✘ × ◌ ➖ ∅ • ▫ ▪"},
      {{conjunction}, "&"},
      {{number_heading}, "# °"},

      // English
      {{bulls}, "bulls blacks red reds strike strikes hit hits fermis bullseye bullseyes"},
      {{cows}, "cows whites ball balls blow blows picos misplaced displaced elsewhere somewhere"},
      {{cows}, "swapped switched reversed transposed exchanged shuffled scrambled jumbled"},
      {{bulls}, "dead"},
      {{cows}, "injured wounded"},
      {{bulls, mark}, "bull black fermi"},
      {{cows, mark}, "cow white pico"},
      {{blank}, "nano"},
      {{bulls, loose}, "well exact exactly perfect full"},
      {{cows, loose}, "near close partial partials"},
      {{present}, "present common contained included"},
      {{right}, "right correct correctly good matches match matching matched properly proper"},
      {{wrong}, "wrong wrongly incorrect incorrectly badly bad different false absent"},
      {{negation}, "not isn aren didn don doesn wasn never almost nearly partly partially"},
      {{place},
       "place places placed placement position positions positioned spot spots location locations "
       "slot slots order"},
      {{thing},
       "digit digits number numbers peg pegs pin pins symbol symbols letter letters colour colours "
       "color colors key piece pieces"},
      {{verb}, "is are"},
      {{filler},
       "how many the its it their they these those just also there you your my i me that this has "
       "have with "
       "count"},
      {{filler, preposition}, "in at on to"},
      {{filler, out_of}, "of"},
      {{conjunction}, "and plus"},
      {{alternative}, "or"},
      {{denial}, "neither nor without"},
      {{article}, "any"},
      {{pair}, "pair pairs couple"},
      {{subset}, "but only them which though although however yet including"},
      {{contrast}, "but though although however yet except"},
      {{out}, "out"},
      {{all}, "all both everything every each"},
      {{rest}, "others rest"},
      {{none}, "none nothing neither nil zero zilch nada bagel bagels miss"},
      {{win},
       "win wins won winner congratulations congrats solved cracked victory bingo "
       "unlocked congratz congratulation did_it nailed_it"},
      {{win_verb}, "wins won"},
      {{win, praise}, "success hooray"},
      {{speaker}, "i"},
      {{listener}, "your you"},
      {{praise}, "well_done well_played good_job great_job nice_job that_it spot_on"},
      {{rival}, "computer cpu opponent codemaker machine bot house"},
      {{guesser}, "player human user codebreaker breaker guesser we"},
      {{demand}, "must cannot allowed repeated duplicate duplicates"},
      {{verdict}, "correct right correctly exactly yes found"},
      {{finding}, "got guessed found broke"},
      {{object}, "it my the in"},
      {{lose}, "lose loses lost sorry failed"},
      {{turn},
       "guess guessing guessed try trying tried turn attempt move round row play played enter "
       "input"},
      {{answer},
       "answer result score feedback response reply grade clue clues gives gave got get gets "
       "scores scored says outcome"},
      {{secret}, "secret solution target hidden"},
      {{was}, "was were"},
      {{example}, "example if suppose such eg like"},
      {{hint}, "hint suggestion suggested suggest"},
      {{rejected}, "error invalid illegal"},
      {{quantity},
       "left remain remains remaining possible possibilities candidates secrets tries guesses "
       "attempts turns moves rounds points seconds minutes ms lives chances level"},
      {{guess_heading}, "guess guesses combination pattern"},
      {{number_heading}, "no nr num turn round row step index"},
      {{guess_or_number_heading}, "code number try attempt move input"},
      {{peg_heading}, "p d g pos position peg digit guess slot"},
      {{answer}, "colors colours"},
      {{game_heading}, "game"},
      {{rules_heading}, "rules"},
      {{harmless_heading},
       "id date time timestamp year duration notebook state ok hint error cells commands mode "
       "difficulty hints hard seed"},
      {{analysis_heading}, "loss luck better best"},
      {{summary}, "total totals sum average mean"},
      {{distinct}, "unique distinct different"},
      {{range_start}, "between from"},

      // French
      {{bulls}, "taureau taureaux noirs rouge rouges"},
      {{cows}, "vache vaches blancs ailleurs deplace deplaces"},
      {{cows}, "desordre inverses inversees intervertis permutes echanges melanges"},
      {{bulls}, "bp"},
      {{cows}, "mp"},
      {{bulls, mark}, "noir"},
      {{cows, mark}, "blanc"},
      {{bulls, loose}, "bien exacts"},
      {{cows, loose, wrong}, "mal"},
      {{cows, loose, thing}, "couleur couleurs"},
      {{present}, "presents presente presentes"},
      {{right}, "corrects correcte correctes correctement bon bons bonne bonnes juste justes"},
      {{wrong}, "mauvais mauvaise mauvaises faux fausse incorrects incorrecte absents"},
      {{negation}, "pas presque"},
      {{place}, "placee placees emplacement emplacements endroit endroits"},
      {{thing},
       "chiffre chiffres nombre nombres numero numeros pion pions fiche fiches symbole symboles "
       "lettre lettres"},
      {{verb}, "est sont"},
      {{filler},
       "combien le la les sa son leur leurs ils il elles ne y ce ces vous votre mon avez ai du "
       "des"},
      {{filler, preposition}, "au dans en"},
      {{filler, out_of}, "de sur"},
      {{conjunction}, "et"},
      {{alternative}, "ou"},
      {{denial}, "ni sans"},
      {{pair}, "paire paires"},
      {{subset}, "mais dont seul seule seulement eux"},
      {{contrast}, "mais sauf"},
      {{article}, "un une"},
      {{all}, "tout tous toutes"},
      {{rest}, "autres"},
      {{none}, "rien aucun aucune neant"},
      {{win}, "gagne gagnee felicitations victoire"},
      {{win, praise}, "bravo trouve devine"},
      {{speaker}, "ai"},
      {{listener}, "votre vous"},
      {{praise}, "bien_joue"},
      {{rival}, "ordinateur ordi adversaire"},
      {{demand}, "doit doivent"},
      {{verdict}, "juste exact oui"},
      {{lose}, "perdu perdue dommage"},
      {{turn},
       "essai tour coup tentative proposition propose essaye essaie tente joue ligne entrez"},
      {{answer}, "reponse resultat donne"},
      {{was}, "etait"},
      {{example}, "exemple comme si"},
      {{hint}, "indice essayez"},
      {{rejected}, "erreur invalide"},
      {{quantity},
       "reste restent restant restants restantes possibles candidats essais coups tentatives "
       "secondes"},
      {{guess_heading}, "proposition propositions combinaison"},
      {{number_heading}, "n numero tour ligne"},
      {{guess_or_number_heading}, "nombre essai essais tentative coup"},
      {{peg_heading}, "pion chiffre"},
      {{game_heading}, "partie jeu"},
      {{rules_heading}, "regles"},
      {{harmless_heading}, "heure duree carnet"},
      {{analysis_heading}, "perte chance mieux meilleur"},
      {{summary}, "totaux somme moyenne"},
      {{range_start}, "entre de"},

      // Russian. A star stands for any ending.
      {{bulls}, "б бык*"},
      {{cows}, "к коров*"},
      {{conjunction}, "и"},
      {{alternative}, "или"},
      {{none}, "ничего"},
      {{win}, "побед* выигра* поздравля*"},
      {{win, praise}, "угада*"},
      {{negation}, "не ни"},
      {{turn, guess_or_number_heading}, "ход попытк* вариант догадк*"},
      {{guess_or_number_heading}, "число"},
      {{answer}, "ответ результат"},
      {{secret}, "загада* секрет*"},
      {{quantity}, "остал*"},
      {{size}, "значн* хзначн*"},

      // Korean
      {{bulls}, "스트라이크*"},
      {{cows}, "볼 볼입니다"},
      {{none}, "낫싱* 아웃*"},
      {{win}, "정답* 맞히* 맞췄* 승리* 홈런*"},
      {{turn, guess_or_number_heading}, "시도 입력* 추측* 숫자*"},
      {{answer}, "결과*"},
      {{size}, "자리*"},

      // Japanese
      {{bulls}, "ヒット* イート* eat eats"},
      {{cows}, "ブロー* バイト* bite bites"},
      {{win}, "正解*"},
      {{size}, "桁*"},

      // Chinese
      {{turn, guess_or_number_heading}, "猜测* 猜測*"},
      {{answer}, "结果* 結果*"},
      {{win}, "恭喜* 猜对*"},
  };
}

// By value.
constexpr std::array<std::string_view, 11> numerals{
    "no none nothing neither zero aucun aucune rien нет ноль",
    "one single another other un une autre один одна одного одной",
    "two deux два две",
    "three trois три",
    "four quatre четыре",
    "five cinq",
    "six",
    "seven sept",
    "eight huit",
    "nine neuf",
    "ten dix"};

class Dictionary {
 public:
  Dictionary() {
    for (const Row& row : rows()) {
      for (const std::string_view word : words(row.words))
        entry_for(word).meanings.add(row.meanings);
    }
    for (std::size_t value = 0; value < numerals.size(); ++value) {
      for (const std::string_view word : words(numerals[value])) {
        entry_for(word).meanings.add({Meaning::number});
        entry_for(word).value = value;
      }
    }
  }

  [[nodiscard]] Word find(std::string_view word) const {
    if (const auto found = whole_.find(std::string(word)); found != whole_.end())
      return found->second;
    if (is_ascii(word)) return {};
    const auto stem = std::find_if(stems_.begin(), stems_.end(), [&](const auto& entry) {
      return word.starts_with(entry.first);
    });
    return stem == stems_.end() ? Word{} : stem->second;
  }

 private:
  Word& entry_for(std::string_view word) {
    return (word.ends_with('*') ? stems_ : whole_)[fold(trim(word, "*"))];
  }

  std::unordered_map<std::string, Word> whole_;
  std::unordered_map<std::string, Word> stems_;
};

}  // namespace

Word look_up(std::string_view folded) {
  static const Dictionary dictionary;
  Word word = dictionary.find(folded);
  if (find_hue(folded)) word.meanings.add({Meaning::color});
  return word;
}

}  // namespace bulls::reading
