/* The server makes tables.js from the tables that the rest of the program uses. Texts for players
 * are msgids. See api/server/routes/page-tables.c. */
declare const tables: {
  /** Each one's code and name, in a menu's order */
  languages: [string, string][];
  sizes: number[];
  default_count: number;
  max_count: number;
  /** The name of each, from level 1 */
  levels: string[];
  endings: Record<string, {
    sentence: string;
    counted: boolean;
    void_headline: string | null;
    void_sentence: string | null;
  }>;
  unrated: Record<string, string>;
  grades: Record<MoveReview["grade"], { mark: string; name: string }>;
};
export default tables;
