/* How the archive's costs grow from 10,000 games to 100,000.
 * Usage: bench-archive SURAKARTA-CLI [FILE]. The larger archive is left at FILE, if one is named.
 */
#include <sqlite3.h>
#include <stdio.h>

#include "core/table/lobby.h"
#include "tests/bench/measure.h"
#include "tests/support/scratch.h"
#include "tests/support/support.h"

#define PLAYED 200 /* The rest are copies of these */
#define PLIES 60
#define RUNS 3
#define ADDED 5000

typedef enum {
  OPEN,
  FIRST_PAGE,
  LAST_PAGE,
  SEARCH,
  STANDINGS,
  STALL,
  EXPLORER_FIRST,
  EXPLORER_START,
  EXPLORER_ENDING,
  MOVE,
  MOVE_EXPLORED,
  EXPORT,
  REPLAY,
  N_COSTS
} Cost;

static const char *const labels[] = {
  "open and start a game",
  "first page",
  "last page",
  "search, finding nothing",
  "standings, first time",
  "main thread, for those 4",
  "played here, first time",
  "played here, at the start",
  "played here, in an ending",
  "store 60 moves",
  "the same, once explored",
  "export",
  "replay the export",
};

static void
play_games (const char *path)
{
  g_autoptr (SkLobby) lobby = sk_lobby_new (path, SK_HOST_WINDOW);
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (int i = 0; i < PLAYED; i++) {
    g_autofree char *white = g_strdup_printf ("Pupil %d", i % 31);
    g_autofree char *black = g_strdup_printf ("Guest %d", i % 7);
    SkSetup setup = { SK_RULES_DEFAULT, .seats = { { .name = white }, { .name = black } } };
    g_autoptr (SkTable) table = sk_lobby_create (lobby, &setup, NULL);
    g_autoptr (SkGame) game = sk_game_new (&setup.rules, NULL);

    sk_test_play_randomly (game, random, PLIES);
    for (int ply = 0; ply < sk_game_ply (game); ply++)
      sk_table_move (table, ply % 2, sk_game_move_at (game, ply), NULL);
    sk_table_resign (table, g_rand_boolean (random), NULL);
  }
}

static void
copy_games (const char *path, int games)
{
  g_autofree char *renumber = g_strdup_printf ("UPDATE copies SET number = number + %d, end_order "
                                               "= end_order + %d, id = printf('%%08d', number);"
                                               "INSERT INTO games SELECT * FROM copies",
                                               PLAYED, PLAYED);
  sqlite3 *database;

  sqlite3_open (path, &database);
  sqlite3_exec (database, "BEGIN; CREATE TEMP TABLE copies AS SELECT * FROM games", NULL, NULL,
                NULL);
  for (int made = PLAYED; made < games; made += PLAYED)
    g_assert_cmpint (sqlite3_exec (database, renumber, NULL, NULL, NULL), ==, SQLITE_OK);
  g_assert_cmpint (sqlite3_exec (database, "COMMIT", NULL, NULL, NULL), ==, SQLITE_OK);
  sqlite3_close (database);
}

static void
on_page (gpointer unused, SkPage *page, const GError *error)
{
  g_assert_no_error (error);
  sk_page_free (page);
}

static void
on_array (gpointer unused, GArray *array, const GError *error)
{
  g_assert_no_error (error);
  g_array_unref (array);
}

static void
on_added (gpointer unused, const GError *error)
{
  g_assert_no_error (error);
}

/* Waits for the job in @slot, and returns the seconds since @start. */
static double
time_job (SkJob **slot, double start)
{
  while (*slot != NULL)
    g_main_context_iteration (NULL, TRUE);
  return sk_bench_seconds () - start;
}

static double
time_page (SkLobby *lobby, SkQuery query)
{
  double start = sk_bench_seconds ();
  SkJob *job = NULL;

  query.limit = 100;
  sk_history_list (sk_lobby_history (lobby), &query, &job, on_page, NULL);
  return time_job (&job, start);
}

static double
time_standings (SkLobby *lobby)
{
  double start = sk_bench_seconds ();
  SkJob *job = NULL;

  sk_history_standings (sk_lobby_history (lobby), &(SkQuery){ 0 }, &job, on_array, NULL);
  return time_job (&job, start);
}

/* The fewer the pieces, the further each game is replayed. */
static double
time_explorer (SkLobby *lobby, SkPosition position)
{
  double start = sk_bench_seconds ();
  SkJob *job = NULL;

  sk_history_explore (sk_lobby_history (lobby), &position, SK_STEPS_ANY, &job, on_array, NULL);
  return time_job (&job, start);
}

static double
time_moves (SkLobby *lobby)
{
  g_autoptr (SkTable) table = sk_lobby_create (lobby, &(SkSetup){ SK_RULES_DEFAULT }, NULL);
  g_autoptr (SkGame) game = sk_game_new (&SK_RULES_DEFAULT, NULL);
  g_autoptr (GRand) random = g_rand_new_with_seed (2);
  double start;

  sk_test_play_randomly (game, random, PLIES);
  start = sk_bench_seconds ();
  for (int ply = 0; ply < sk_game_ply (game); ply++)
    g_assert_true (sk_table_move (table, ply % 2, sk_game_move_at (game, ply), NULL));
  return sk_bench_seconds () - start;
}

static double
thread_seconds (void)
{
  struct timespec used;

  clock_gettime (CLOCK_THREAD_CPUTIME_ID, &used);
  return (double) used.tv_sec + (double) used.tv_nsec / 1e9;
}

static double
time_command (const char *const *words, const char *output)
{
  g_autoptr (GSubprocessLauncher) launcher = g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_NONE);
  g_autoptr (GSubprocess) process = NULL;
  double start = sk_bench_seconds ();

  g_subprocess_launcher_set_stdout_file_path (launcher, output);
  process = g_subprocess_launcher_spawnv (launcher, words, NULL);
  g_assert_true (g_subprocess_wait_check (process, NULL, NULL));
  return sk_bench_seconds () - start;
}

static void
measure (const char *program, const char *path, double costs[N_COSTS][RUNS], int run)
{
  g_autofree char *records = g_strconcat (path, SK_RECORD_EXTENSION, NULL);
  double start = sk_bench_seconds ();
  g_autoptr (SkLobby) lobby = sk_lobby_new (path, SK_HOST_WINDOW);
  g_autoptr (SkTable) table = sk_lobby_create (lobby, &(SkSetup){ SK_RULES_DEFAULT }, NULL);

  costs[OPEN][run] = sk_bench_seconds () - start;
  g_assert_no_error (sk_table_unsaved (table));

  start = thread_seconds ();
  costs[FIRST_PAGE][run] = time_page (lobby, (SkQuery){ 0 });
  costs[LAST_PAGE][run] = time_page (lobby, (SkQuery){ .cursor = 101 });
  costs[SEARCH][run] = time_page (lobby, (SkQuery){ .search = "nobody" });
  costs[STANDINGS][run] = time_standings (lobby);
  costs[STALL][run] = thread_seconds () - start;

  costs[MOVE][run] = time_moves (lobby);
  costs[EXPLORER_FIRST][run] = time_explorer (lobby, sk_position_start (6));
  costs[MOVE_EXPLORED][run] = time_moves (lobby);
  costs[EXPLORER_START][run] = time_explorer (lobby, sk_position_start (6));
  costs[EXPLORER_ENDING][run] = time_explorer (lobby, sk_test_position ("6/4b1/6/6/w5/6 w"));

  costs[EXPORT][run] =
      time_command ((const char *[]){ program, "export", "--archive", path, NULL }, records);
  costs[REPLAY][run] =
      time_command ((const char *[]){ program, "replay", records, NULL }, "/dev/null");
  g_remove (records);
}

/* A move waits for at most one turn of the main loop. */
static void
measure_adding (const char *path)
{
  g_autoptr (SkLobby) lobby = sk_lobby_new (path, SK_HOST_WINDOW);
  g_autoptr (SkCollection) collection = sk_collection_new (SK_ENGLISH);
  g_autoptr (GRand) random = g_rand_new_with_seed (3);
  g_autoptr (GBytes) bytes = NULL;
  GString *text = g_string_new (NULL);
  SkJob *job = NULL;
  double start, longest = 0;
  SkImportCounts counts;

  for (int i = 0; i < ADDED; i++) {
    g_autoptr (SkGame) game = sk_game_new (&SK_RULES_DEFAULT, NULL);
    g_autoptr (SkRecord) record = NULL;

    sk_test_play_randomly (game, random, PLIES);
    record = sk_record_new (game, "Pupil", "Guest");
    sk_record_write (record, text);
  }
  bytes = g_string_free_to_bytes (text);
  g_assert_true (sk_collection_add_bytes (collection, bytes, NULL, NULL, NULL));

  start = sk_bench_seconds ();
  sk_lobby_add_all (lobby, collection, &counts, &job, on_added, NULL);
  while (job != NULL) {
    double turn = sk_bench_seconds ();

    if (g_main_context_iteration (NULL, FALSE))
      longest = MAX (longest, sk_bench_seconds () - turn);
    else
      g_usleep (100);
  }
  printf ("adding %u games: %.0f ms, of which the main loop's longest turn took %.1f ms\n",
          counts.added, 1000 * (sk_bench_seconds () - start), 1000 * longest);
}

int
main (int argc, char **argv)
{
  static const int sizes[] = { 10000, 100000 };
  double costs[2][N_COSTS][RUNS];
  char *paths[2];

  if (argc < 2 || argc > 3 || (argc == 3 && g_file_test (argv[2], G_FILE_TEST_EXISTS))) {
    fputs ("Usage: bench-archive SURAKARTA-CLI [NEW-FILE]\n", stderr);
    return 2;
  }
  for (int i = 0; i < 2; i++) {
    paths[i] = i == 1 && argc == 3 ? g_strdup (argv[2]) : sk_scratch_new_archive ();
    play_games (paths[i]);
    copy_games (paths[i], sizes[i]);
  }
  for (int run = 0; run < 2 * RUNS; run++)
    measure (argv[1], paths[run % 2], costs[run % 2], run / 2);

  printf ("%-26s %10d %10d  ratio\n", "median ms, games:", sizes[0], sizes[1]);
  for (Cost cost = 0; cost < N_COSTS; cost++) {
    double small = sk_bench_median (costs[0][cost], RUNS),
           large = sk_bench_median (costs[1][cost], RUNS);

    printf ("%-26s %10.2f %10.2f %6.1f\n", labels[cost], 1000 * small, 1000 * large, large / small);
  }
  measure_adding (paths[0]);
  for (int i = 0; i < 2; i++) {
    if (i == 0 || argc == 2)
      sk_scratch_remove_archive (paths[i]);
    g_free (paths[i]);
  }
  return 0;
}
