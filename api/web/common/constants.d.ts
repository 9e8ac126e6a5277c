/* Describes constants.js, which the build generates from the constants that the C code uses.
 * Texts for players are msgids. See api/web/constants.c. */
declare const constants: {
  languages: [string, string][]; // Codes and names, in menu order
  catalogues: Record<string, Record<string, string>>; // By language; only this page's msgids
  sizes: number[];
  default_count: number;
  max_count: number;
  max_page: number;
  max_rounds: number;
  max_games_per_pair: number;
  levels: string[]; // Names, from level 1
  endings: Record<Result["reason"], {
    sentence: string; // %s is the loser
    counted: boolean; // The side with more pieces wins
    called_off: boolean; // The game does not count
    unplayed: boolean; // A player did not start in time
    ruled: boolean; // A referee decided the result
    void_headline: string | null; // Set if a game with no winner is not a draw
    void_sentence: string | null; // Replaces the sentence in that case
    reason_heading: string | null; // Set if the loser may have given a reason
    missed_sentence: string | null; // Set if the loser may not know of the loss
  }>;
  unrated: Record<string, string>;
  marks: Record<MoveReview["grade"], string>;
};
export default constants;
