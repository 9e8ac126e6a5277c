#include "core/store/history/game-search.h"

#include "core/base/translate.h"
#include "core/engine/levels.h"
#include "core/record/date.h"
#include "core/rules/notation/enum-strings.h"

#define MAX_SEARCH_WORDS 16

#define LOCAL_DATE "date(started, 'unixepoch', 'localtime')"

#define IS_BOT(side)                                                                               \
  "(" side "_kind = 'program' OR " side "_kind = 'remote' AND " side "_invited IS NOT 1)"

#define IS_OWN "('person' IN (white_kind, black_kind) AND imported_from IS NULL)"
#define IS_ALONE IS_OWN " AND white_kind != black_kind"
#define OWN_SIDE "iif(white_kind = 'person', 'white', 'black')"
#define HAS_COMPUTER "'computer' IN (white_kind, black_kind)"
#define HAS_BOT "(elsewhere IS NOT 1 AND (" IS_BOT ("white") " OR " IS_BOT ("black") "))"

static const char *const result_clauses[] = {
  [SK_ANY_RESULT] = "TRUE",
  [SK_ONLY_WON] = IS_ALONE " AND winner = " OWN_SIDE,
  [SK_ONLY_LOST] = IS_ALONE " AND winner != " OWN_SIDE,
  [SK_ONLY_DRAWN] = "status = 'over' AND winner IS NULL AND ending NOT IN ('aborted', 'no-show')",
  [SK_ONLY_UNFINISHED] = "status != 'over'",
};

static const char *const opponent_clauses[] = {
  [SK_ANY_OPPONENT] = "TRUE",
  [SK_AGAINST_COMPUTER] = IS_OWN " AND " HAS_COMPUTER,
  [SK_AGAINST_FRIEND] = IS_OWN " AND NOT " HAS_COMPUTER " AND NOT " HAS_BOT,
  [SK_AGAINST_BOT] = IS_OWN " AND " HAS_BOT,
  [SK_OTHERS_GAMES] = ("NOT " IS_OWN),
};

/* Takes @clause, which is from sqlite3_mprintf (), whose %Q quotes text. */
static void
append_clause (GString *sql, char *clause)
{
  g_string_append (sql, clause);
  sqlite3_free (clause);
}

/* Appends "AND" clauses for the size, the steps and @without_private. */
static void
append_filter (GString *sql, const SkQuery *query)
{
  if (query->size != 0)
    g_string_append_printf (sql, " AND size = %u", query->size);
  for (SkSteps steps = SK_STEPS_ANY; steps <= SK_STEPS_FORWARD; steps++)
    if (query->steps != 0 && !(query->steps & 1U << steps))
      g_string_append_printf (sql, " AND steps != '%s'", sk_steps_code (steps));
  if (query->without_private)
    g_string_append (
        sql, " AND elsewhere IS NOT 1 AND contest IS NULL AND " IS_BOT ("white") " + " IS_BOT (
                 "black") " > iif(remote_person, 1 + (shared IS 1), 0)");
}

/* Tries every language, since a stored name is in English and a displayed one may not be. */
static gboolean
is_in_translation (const char *word, const char *msgid)
{
  for (SkLanguage language = 0; language < SK_N_LANGUAGES; language++) {
    g_autofree char *key = sk_name_key (sk_translate (language, msgid));

    if (strstr (key, word) != NULL)
      return TRUE;
  }
  return FALSE;
}

/* Matches the labels that a list shows for a side with no name of its own. */
static void
match_titles (GString *sql, const char *word)
{
  if (is_in_translation (word, "Computer"))
    g_string_append (sql, " OR " HAS_COMPUTER);
  if (is_in_translation (word, "Player") || is_in_translation (word, "You"))
    g_string_append (sql, " OR 'player' IN (white_key, black_key)");
  for (int level = SK_MIN_LEVEL; level <= SK_MAX_LEVEL; level++)
    if (is_in_translation (word, sk_level_name (level)))
      g_string_append_printf (sql, " OR 'computer %d' IN (white_key, black_key)", level);
}

static void
filter_by_word (GString *sql, char *word)
{
  append_clause (sql,
                 sqlite3_mprintf (" AND (id = %Q OR instr(white_key, %Q) OR instr(black_key, %Q)",
                                  word, word, word));
  match_titles (sql, word);
  if (g_regex_match_simple ("^([68])[x×]\\1$", word, 0, 0))
    g_string_append_printf (sql, " OR size = %c", word[0]);
  /* A single digit is taken for a level, since it would match almost every date. */
  if (g_regex_match_simple ("^[-./0-9]{4,10}$", word, 0, 0))
    append_clause (
        sql, sqlite3_mprintf (" OR instr(" LOCAL_DATE ", %Q)", g_strdelimit (word, "./", '-')));
  g_string_append_c (sql, ')');
}

static gboolean
read_number (const char *word, int least, int most, gint64 *number)
{
  return word != NULL && g_ascii_string_to_signed (word, 10, least, most, number, NULL);
}

/* Filters by a date such as "4 jan 2027", "4 jan" or "jan" at the start of @words, or else by the
 * first word. Returns how many words it used. */
static int
filter_by_phrase (GString *sql, char **words)
{
  gint64 day = 0, year = 0;
  int used = read_number (words[0], 1, 31, &day);
  int month = words[used] ? sk_month_parse (words[used], strlen (words[used])) : 0;

  if (month == 0) {
    filter_by_word (sql, words[0]);
    return 1;
  }
  used += 1 + read_number (words[used + 1], 1000, 9999, &year);
  g_string_append (sql, " AND (" LOCAL_DATE " GLOB '");
  g_string_append_printf (sql, year ? "%d" : "*", (int) year);
  g_string_append_printf (sql, day ? "-%02d-%02d'" : "-%02d-*'", month, (int) day);
  /* Jan and Mei are also people's names. */
  g_string_append (sql, " OR TRUE");
  for (int i = 0; i < used; i++)
    filter_by_word (sql, words[i]);
  g_string_append_c (sql, ')');
  return used;
}

static void
append_order (GString *sql, const SkQuery *query)
{
  const char *column = query->order == SK_ORDER_NEWEST ? "number" : "end_order";

  if (query->order == SK_ORDER_FIRST_ENDED)
    g_string_append_printf (sql, " AND %s > %" G_GINT64_FORMAT " ORDER BY %s", column,
                            query->cursor, column);
  else
    g_string_append_printf (sql, " AND %s < %" G_GINT64_FORMAT " ORDER BY %s DESC", column,
                            query->cursor ? query->cursor : G_MAXINT64, column);
}

char *
sk_query_condition (const SkQuery *query)
{
  GString *sql = g_string_new ("NOT deleted");
  g_autofree char *player = sk_name_key (query->player);
  g_autofree char *search = sk_name_key (query->search ? query->search : "");
  g_auto (GStrv) words = g_strsplit (search, " ", -1);

  g_string_append (sql, query->unplayed ? " AND (" SK_WAS_PLAYED
                                          " OR 'remote' IN (white_kind, black_kind))"
                                        : " AND " SK_WAS_PLAYED);
  if (query->without_refereed)
    g_string_append (sql, " AND contest IS NULL AND ifnull(start_within_ms, 0) = 0"
                          " AND 'program' NOT IN (white_kind, black_kind)");
  if (player != NULL)
    append_clause (sql, sqlite3_mprintf (" AND %Q IN (white_key, black_key)", player));
  for (SkStatus status = SK_STATUS_WAITING; status <= SK_STATUS_OVER; status++)
    if (query->statuses != 0 && !(query->statuses & 1U << status))
      g_string_append_printf (sql, " AND status != '%s'", sk_status_code (status));
  g_string_append_printf (sql, " AND %s AND %s", result_clauses[query->result],
                          opponent_clauses[query->opponent]);
  append_filter (sql, query);
  for (int i = 0; i < MAX_SEARCH_WORDS && words[i] != NULL;)
    i += filter_by_phrase (sql, words + i);
  append_order (sql, query);
  return g_string_free (sql, FALSE);
}

static void
summary_clear (gpointer data)
{
  SkSummary *summary = data;

  g_free (summary->id);
  g_free ((char *) summary->seats[SK_WHITE].name);
  g_free ((char *) summary->seats[SK_BLACK].name);
}

SkPage *
sk_query_read_page (const SkQuery *query, SkReader *reader)
{
  g_autofree char *condition = sk_query_condition (query);
  g_auto (SkRows) rows = sk_reader_select (reader, SK_PARTS_SUMMARY, condition, 0);
  SkPage *page = g_new0 (SkPage, 1);
  gint64 plies_left = query->max_plies ? query->max_plies : G_MAXINT64;
  gint64 last = 0;

  page->games = g_array_new (FALSE, FALSE, sizeof (SkSummary));
  g_array_set_clear_func (page->games, summary_clear);
  while (sk_rows_next_sound (&rows)) {
    SkSummary summary = rows.row.summary;

    if ((int) page->games->len == query->limit || plies_left <= 0) {
      page->next = last;
      break;
    }
    plies_left -= summary.plies;
    last = query->order == SK_ORDER_NEWEST ? rows.row.number : summary.end_order;
    summary.id = g_strdup (summary.id);
    for (SkSide side = SK_WHITE; side <= SK_BLACK; side++)
      summary.seats[side].name = sk_record_shorten (summary.seats[side].name);
    g_array_append_val (page->games, summary);
  }
  return page;
}

void
sk_page_free (SkPage *page)
{
  if (page == NULL)
    return;
  g_array_unref (page->games);
  g_free (page);
}

static void
add_game (SkStandings *standings, const SkRow *game)
{
  const SkSummary *summary = &game->summary;
  g_autofree char *white = sk_seat_name (&summary->seats[SK_WHITE], SK_ENGLISH);
  g_autofree char *black = sk_seat_name (&summary->seats[SK_BLACK], SK_ENGLISH);
  SkOutcome outcome = {
    .names = { white, black },
    .keys = { game->keys[SK_WHITE], game->keys[SK_BLACK] },
    .winner = summary->result.winner,
    .white_lead = game->white_lead,
    .ended = summary->ended,
    .end_order = summary->end_order,
  };

  for (SkSide side = SK_WHITE; side <= SK_BLACK; side++) {
    outcome.strengths[side] = sk_seat_rating (&summary->seats[side], &summary->rules);
    if (outcome.strengths[side] != 0)
      outcome.levels[side] = sk_level_rating (&summary->rules, summary->seats[side].level);
  }
  if (white && black && outcome.keys[SK_WHITE] && outcome.keys[SK_BLACK])
    sk_standings_add (standings, &outcome);
}

void
sk_query_update_standings (const SkQuery *query, SkReader *reader, SkStandings *standings)
{
  g_autoptr (GString) condition = g_string_new ("end_order > ?1 AND rated AND NOT deleted");
  g_auto (SkRows) rows = { 0 };

  append_filter (condition, query);
  g_string_append (condition, " ORDER BY end_order");
  rows = sk_reader_select (reader, SK_PARTS_SUMMARY, condition->str, standings->end_order);
  while (sk_rows_next_sound (&rows))
    add_game (standings, &rows.row);
}
