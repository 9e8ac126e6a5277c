/* The API on loopback, beside a bare libmicrohttpd server that gives a fixed reply.
 * Usage: bench-api SURAKARTA-CLI */
#include <arpa/inet.h>
#include <gio/gio.h>
#include <json.h>
#include <microhttpd.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <stdio.h>
#include <sys/resource.h>

#include "tests/bench/measure.h"
#include "tests/support/scratch.h"

#define LINES 16 /* Connections, each with one request in flight */
#define PLIES 76 /* Just short of the automatic count */
#define GAMES_A_LINE 8
#define ROUNDS 7
#define STREAMS 1000
#define LATENCY_GAMES 10
#define BUSY_GAMES 64
#define BUSY_ROUNDS 3 /* Games, one after another, for each of those */

static const char *const shuffle[] = { "a2-a3", "a5-a4", "a3-a2", "a4-a5" };

typedef struct {
  char id[16], tokens[2][64];
} Game;

static int
dial (int port)
{
  struct sockaddr_in address = { AF_INET, htons (port), { htonl (INADDR_LOOPBACK) } };
  int line = socket (AF_INET, SOCK_STREAM, 0);

  g_assert_no_errno (connect (line, (struct sockaddr *) &address, sizeof address));
  setsockopt (line, IPPROTO_TCP, TCP_NODELAY, &(int){ 1 }, sizeof (int));
  return line;
}

static void
ask (int line, const char *prefix, const char *id, const char *suffix, const char *token,
     const char *body)
{
  char text[512];
  int length = g_snprintf (text, sizeof text,
                           "%s /api/v1%s%s%s HTTP/1.1\r\nHost: 127.0.0.1:1\r\nAuthorization: "
                           "Bearer %s\r\nContent-Length: %zu\r\n\r\n%s",
                           *body ? "POST" : "GET", prefix, id, suffix, token, strlen (body), body);

  g_assert_cmpint (write (line, text, length), ==, length);
}

/* The body of a successful reply, until the next call. A stream's is whatever has come. */
static const char *
hear (int line)
{
  static _Thread_local char text[16384];
  const char *body = NULL;
  gssize filled = 0, wanted = G_MAXSSIZE;

  while (filled < wanted) {
    gssize length = read (line, text + filled, sizeof text - 1 - filled);

    g_assert_cmpint (length, >, 0);
    filled += length;
    text[filled] = '\0';
    body = strstr (text, "\r\n\r\n");
    if (body != NULL) {
      const char *size = strstr (text, "Content-Length: ");

      wanted = size ? body + 4 - text + g_ascii_strtoll (size + 16, NULL, 10) : 0;
    }
  }
  g_assert_true (g_str_has_prefix (text, "HTTP/1.1 20"));
  return body + 4;
}

static Game
new_game (int line)
{
  json_object *seat;
  Game game;

  ask (line, "/games", "", "", "",
       "{\"name\":\"a\",\"opponent\":\"shared\",\"opponent_name\":\"b\"}");
  seat = json_tokener_parse (hear (line));
  g_strlcpy (
      game.id,
      json_object_get_string (json_object_object_get (json_object_object_get (seat, "game"), "id")),
      sizeof game.id);
  for (int side = 0; side < 2; side++)
    g_strlcpy (
        game.tokens[side],
        json_object_get_string (json_object_object_get (seat, side ? "opponent_token" : "token")),
        sizeof game.tokens[side]);
  json_object_put (seat);
  return game;
}

static void
send_move (int line, const Game *game, int ply)
{
  char body[64];

  g_snprintf (body, sizeof body, "{\"move\":\"%s\",\"ply\":%d}", shuffle[ply % 4], ply);
  ask (line, "/games/", game->id, "/moves", game->tokens[ply % 2], body);
}

static void
send_read (int line, const Game *game, int ply)
{
  ask (line, "/games/", game->id, "", game->tokens[0], "");
}

static double
read_figure (const char *process, const char *file, const char *label)
{
  g_autofree char *path = g_build_filename ("/proc", process, file, NULL);
  g_autofree char *text = NULL;

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  return g_ascii_strtod (strstr (text, label) + strlen (label), NULL);
}

/* A server, and the thread of it that answers. */
typedef struct {
  int port;
  const char *thread; /* Its folder in /proc */
  int lines[LINES];
} Target;

typedef enum {
  BARE,
  READS,
  MOVES,
  N_LOADS
} Load;

/* Requests a second: by the clock, and by the server's CPU time, which neither the client's own
 * work nor other programs can distort. */
static void
measure_rate (const Target *target, Game games[GAMES_A_LINE][LINES], Load load, double *by_clock,
              double *by_cpu)
{
  const double requests = GAMES_A_LINE * PLIES * LINES;
  double cpu = read_figure (target->thread, "schedstat", "");
  double start = sk_bench_seconds ();

  for (int step = 0; step < GAMES_A_LINE * PLIES; step++) {
    for (int i = 0; i < LINES; i++)
      (load == MOVES ? send_move : send_read) (target->lines[i], &games[step / PLIES][i],
                                               step % PLIES);
    for (int i = 0; i < LINES; i++)
      hear (target->lines[i]);
  }
  *by_clock = requests / (sk_bench_seconds () - start);
  *by_cpu = requests * 1e9 / (read_figure (target->thread, "schedstat", "") - cpu);
}

static void
compare_rates (Target api, Target bare)
{
  static const char *const labels[] = { "bare replies", "game reads (goal 0.33)",
                                        "stored moves (goal 0.05)" };
  double by_clock[N_LOADS][ROUNDS], by_cpu[N_LOADS][ROUNDS];
  Game games[GAMES_A_LINE][LINES];

  for (int i = 0; i < LINES; i++) {
    api.lines[i] = dial (api.port);
    bare.lines[i] = dial (bare.port);
  }
  for (int round = 0; round < ROUNDS; round++) {
    for (int i = 0; i < GAMES_A_LINE * LINES; i++)
      games[i / LINES][i % LINES] = new_game (api.lines[0]);
    for (int load = MOVES; load >= BARE; load--)
      measure_rate (load == BARE ? &bare : &api, games, load, &by_clock[load][round],
                    &by_cpu[load][round]);
  }
  for (int i = 0; i < LINES; i++)
    close (api.lines[i]);

  printf ("%-26s %9s %6s %15s %6s\n", "median of rounds", "a second", "ratio", "a CPU second",
          "ratio");
  for (Load load = BARE; load < N_LOADS; load++) {
    double clock = sk_bench_median (by_clock[load], ROUNDS),
           cpu = sk_bench_median (by_cpu[load], ROUNDS);

    printf ("%-26s %9.0f %6.2f %15.0f %6.2f\n", labels[load], clock,
            clock / sk_bench_median (by_clock[BARE], ROUNDS), cpu,
            cpu / sk_bench_median (by_cpu[BARE], ROUNDS));
  }
}

/* As two bots do: each moves, and then asks to hear of the other's move. */
static gpointer
play_busily (gpointer port)
{
  int lines[] = { dial (GPOINTER_TO_INT (port)), dial (GPOINTER_TO_INT (port)) };

  for (int round = 0; round < BUSY_ROUNDS; round++) {
    Game game = new_game (lines[0]);

    for (int ply = 0; ply < PLIES; ply++) {
      int mover = ply % 2, waiter = !mover;

      ask (lines[waiter], "/games/", game.id, "?wait=turn", game.tokens[waiter], "");
      send_move (lines[mover], &game, ply);
      hear (lines[mover]);
      hear (lines[waiter]);
    }
  }
  close (lines[0]);
  close (lines[1]);
  return NULL;
}

/* Moves a second. */
static double
measure_busy_games (int port)
{
  double start = sk_bench_seconds ();
  GThread *games[BUSY_GAMES];

  for (int i = 0; i < BUSY_GAMES; i++)
    games[i] = g_thread_new ("game", play_busily, GINT_TO_POINTER (port));
  for (int i = 0; i < BUSY_GAMES; i++)
    g_thread_join (games[i]);
  return BUSY_GAMES * BUSY_ROUNDS * PLIES / (sk_bench_seconds () - start);
}

/* From sending a move until the waiting opponent has the reply. */
static void
measure_latency (int port, const char *condition)
{
  double times[LATENCY_GAMES * PLIES];
  int mover = dial (port), waiter = dial (port);
  Game game;

  for (int i = 0; i < (int) G_N_ELEMENTS (times); i++) {
    double start;

    if (i % PLIES == 0)
      game = new_game (mover);
    ask (waiter, "/games/", game.id, "?wait=turn", game.tokens[(i + 1) % 2], "");
    g_usleep (G_TIME_SPAN_MILLISECOND);
    start = sk_bench_seconds ();
    send_move (mover, &game, i % PLIES);
    hear (waiter);
    times[i] = sk_bench_seconds () - start;
    hear (mover);
  }
  printf ("a move is heard in %.2f ms at the median%s (goal 5)\n",
          1000 * sk_bench_median (times, G_N_ELEMENTS (times)), condition);
  close (mover);
  close (waiter);
}

static void
measure_idleness (const char *process, const char *condition)
{
  double before;

  g_usleep (G_USEC_PER_SEC / 2);
  before = read_figure (process, "schedstat", "");
  g_usleep (7 * G_USEC_PER_SEC);
  printf ("idle for 7 s%s: %.2f ms of CPU\n", condition,
          (read_figure (process, "schedstat", "") - before) / 1e6);
}

static void
measure_streams (int port, const char *process)
{
  int control = dial (port);

  for (int i = 0; i < STREAMS; i++) {
    Game game = new_game (control);
    int line = dial (port);

    ask (line, "/events?game=", game.id, "", game.tokens[0], "");
    hear (line);
    for (int ply = 0; ply < PLIES / 2; ply++) {
      send_move (control, &game, ply);
      hear (control);
    }
  }
  printf ("%d games of %d plies, each with a stream: %.0f MiB at most (goal 100)\n", STREAMS,
          PLIES / 2, read_figure (process, "status", "VmHWM:") / 1024);
  measure_idleness (process, " with those streams");
  measure_latency (port, ", beside them");

  for (int i = 0; i < 200; i++) {
    ask (control, "/games", "", "", "",
         "{\"name\":\"a\",\"opponent\":\"computer\",\"level\":8,\"side\":\"black\"}");
    hear (control);
  }
  measure_latency (port, ", with the engine on every core");
}

static enum MHD_Result
reply_fixed (void *response, struct MHD_Connection *connection, const char *path,
             const char *method, const char *version, const char *upload, size_t *upload_size,
             void **seen)
{
  /* A reply from the first call would close the connection. */
  if (*seen != NULL)
    return MHD_queue_response (connection, MHD_HTTP_OK, response);
  *seen = connection;
  return MHD_YES;
}

static char bare_thread[32];

static gpointer
run_bare (gpointer daemon)
{
  struct pollfd ready = { MHD_get_daemon_info (daemon, MHD_DAEMON_INFO_EPOLL_FD)->epoll_fd,
                          POLLIN };
  MHD_UNSIGNED_LONG_LONG timeout;

  g_snprintf (bare_thread, sizeof bare_thread, "self/task/%d", gettid ());
  while (MHD_run (daemon) == MHD_YES)
    poll (&ready, 1, MHD_get_timeout (daemon, &timeout) == MHD_YES ? (int) timeout : -1);
  return NULL;
}

static int
start_bare (void)
{
  struct sockaddr_in address = { AF_INET, 0, { htonl (INADDR_LOOPBACK) } };
  struct MHD_Response *response =
      MHD_create_response_from_buffer (2, (void *) "{}", MHD_RESPMEM_PERSISTENT);
  struct MHD_Daemon *daemon = MHD_start_daemon (MHD_USE_EPOLL, 0, NULL, NULL, reply_fixed, response,
                                                MHD_OPTION_SOCK_ADDR, &address, MHD_OPTION_END);

  g_thread_unref (g_thread_new ("bare", run_bare, daemon));
  return MHD_get_daemon_info (daemon, MHD_DAEMON_INFO_BIND_PORT)->port;
}

static GSubprocess *
start_server (const char *program, const char *archive, int *port)
{
  GSubprocess *server = g_subprocess_new (G_SUBPROCESS_FLAGS_STDOUT_PIPE, NULL, program, "serve",
                                          "--port", "0", "--archive", archive, NULL);
  g_autoptr (GDataInputStream) output =
      g_data_input_stream_new (g_subprocess_get_stdout_pipe (server));
  g_autofree char *line = g_data_input_stream_read_line (output, NULL, NULL, NULL);

  *port = (int) g_ascii_strtoll (strrchr (line, ':') + 1, NULL, 10);
  return server;
}

static void
stop_server (GSubprocess *server)
{
  g_subprocess_send_signal (server, SIGTERM);
  g_assert_true (g_subprocess_wait_check (server, NULL, NULL));
  g_object_unref (server);
}

int
main (int argc, char **argv)
{
  g_autofree char *archive = NULL;
  GSubprocess *server;
  struct rlimit files;
  double usual, slow;
  int port;

  if (argc != 2) {
    fputs ("Usage: bench-api SURAKARTA-CLI\n", stderr);
    return 2;
  }
  getrlimit (RLIMIT_NOFILE, &files);
  setrlimit (RLIMIT_NOFILE, &(struct rlimit){ files.rlim_max, files.rlim_max });

  archive = sk_scratch_new_archive ();
  server = start_server (argv[1], archive, &port);
  compare_rates ((Target){ port, g_subprocess_get_identifier (server) },
                 (Target){ start_bare (), bare_thread });
  measure_latency (port, "");
  measure_idleness (g_subprocess_get_identifier (server), "");
  usual = measure_busy_games (port);
  stop_server (server);
  sk_scratch_remove_archive (archive);

  g_setenv ("LD_PRELOAD", DISK_MODULE, TRUE);
  g_setenv ("SK_SYNC_DELAY_MS", "10", TRUE);
  server = start_server (argv[1], archive, &port);
  g_unsetenv ("LD_PRELOAD");
  slow = measure_busy_games (port);
  printf ("%d busy games: %.0f moves a second; with 10 ms added to each sync %.0f (goal 2000), "
          "%.2f of that\n",
          BUSY_GAMES, usual, slow, slow / usual);
  stop_server (server);
  sk_scratch_remove_archive (archive);

  server = start_server (argv[1], archive, &port);
  measure_streams (port, g_subprocess_get_identifier (server));
  stop_server (server);
  sk_scratch_remove_archive (archive);
  return 0;
}
