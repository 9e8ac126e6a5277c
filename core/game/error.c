#include "core/game/error.h"

#include "core/base/translate.h"

G_DEFINE_QUARK (sk_play_error, sk_play_error)

static const char *const sentences[] = {
  [SK_PLAY_ERROR_LOCKED] = N_ ("Another program is using the game archive."),
  [SK_PLAY_ERROR_DAMAGED] = N_ ("The game archive is damaged, and has been left as it is."),
  [SK_PLAY_ERROR_NEWER] =
      N_ ("The game archive is from a newer version of Surakarta, and has been left as it is."),
  [SK_PLAY_ERROR_READ_ONLY] = N_ ("The game archive is read-only."),
  [SK_PLAY_ERROR_FULL] = N_ ("The disk that holds the game archive is full."),
  [SK_PLAY_ERROR_STORAGE] = N_ ("The game archive cannot be read or written."),
  [SK_PLAY_ERROR_MOVED] =
      N_ ("The game archive has been moved or deleted. Put it back, or start Surakarta again."),
  [SK_PLAY_ERROR_IS_RECORD] = N_ ("That is a file of game records, not a game archive."),
  [SK_PLAY_ERROR_NO_ARCHIVE] = N_ ("There is no game archive."),
  [SK_PLAY_ERROR_NOT_STARTED] = N_ ("The game is still waiting for a player."),
  [SK_PLAY_ERROR_GAME_OVER] = N_ ("The game is over."),
  [SK_PLAY_ERROR_NOT_OVER] = N_ ("The game is still being played."),
  [SK_PLAY_ERROR_PAUSED] = N_ ("The game is paused."),
  [SK_PLAY_ERROR_NOT_YOUR_TURN] = N_ ("It is not your turn."),
  [SK_PLAY_ERROR_ILLEGAL_MOVE] = N_ ("That move is not legal."),
  [SK_PLAY_ERROR_NO_OFFER] = N_ ("The other side has not offered a count."),
  [SK_PLAY_ERROR_SEAT_TAKEN] = N_ ("That seat is taken, or kept for somebody else."),
  [SK_PLAY_ERROR_NO_SUCH_GAME] = N_ ("There is no such game."),
  [SK_PLAY_ERROR_TOO_MANY_GAMES] = N_ ("Too many games are being played at once."),
  [SK_PLAY_ERROR_BUSY] = N_ ("The computer is busy at that level. Try again soon, or try another."),
  [SK_PLAY_ERROR_NO_REMATCH] = N_ ("A contest’s game has no rematch."),
  [SK_PLAY_ERROR_BAD_NAME] =
      N_ ("A name has 1 to 32 characters, none of them a control character."),
  [SK_PLAY_ERROR_NAME_RESERVED] = N_ ("That name is the computer’s or the host’s. Choose another."),
  [SK_PLAY_ERROR_NAME_PROTECTED] =
      N_ ("That name is protected. Give its secret, or choose another."),
  [SK_PLAY_ERROR_NO_SUCH_CONTEST] = N_ ("There is no such contest."),
  [SK_PLAY_ERROR_TOO_MANY_CONTESTS] = N_ ("Too many contests are unfinished. Stop one first."),
  [SK_PLAY_ERROR_CONTEST_OVER] = N_ ("The contest is over."),
  [SK_PLAY_ERROR_ENTRIES_CLOSED] = N_ ("The contest has started. Ask its organiser to enter you."),
  [SK_PLAY_ERROR_CONTEST_FULL] = N_ ("The contest has room for no more entrants."),
  [SK_PLAY_ERROR_NAME_TAKEN] =
      N_ ("Somebody has entered by that name. If it was you, ask the organiser for a new link."),
  [SK_PLAY_ERROR_TOO_FEW_ENTRANTS] = N_ ("A contest needs at least two entrants."),
  [SK_PLAY_ERROR_WITHDRAWN] = N_ ("You have been withdrawn from the contest."),
  [SK_PLAY_ERROR_REPLAYED] = N_ ("This game has a replay. Rule on that, or take it back first."),
  [SK_PLAY_ERROR_REPLAY_CANCELLED] = N_ ("This replay was cancelled. Rule on the first game."),
  [SK_PLAY_ERROR_GAME_QUOTA] =
      N_ ("Too many games are being played from your network. Finish one, or wait a few minutes."),
  [SK_PLAY_ERROR_CONTEST_QUOTA] =
      N_ ("Too many contests from your network are unfinished. Stop one, or wait an hour."),
  [SK_PLAY_ERROR_DAILY_QUOTA] =
      N_ ("Your network has used its share of this server for today. Try again tomorrow."),
  [SK_PLAY_ERROR_ONE_COMPUTER] = N_ ("On this server a contest can have only one computer."),
  [SK_PLAY_ERROR_TOO_MANY_RULINGS] = N_ ("This contest has room for no more rulings."),
};

const char *
sk_play_error_sentence (const GError *error, SkLanguage language)
{
  return error->domain == SK_PLAY_ERROR ? sk_translate (language, sentences[error->code])
                                        : error->message;
}

gboolean
sk_play_fail (GError **error, SkPlayError code, const char *cause)
{
  if (cause != NULL)
    g_set_error (error, SK_PLAY_ERROR, code, "%s (%s)", sentences[code], cause);
  else
    g_set_error_literal (error, SK_PLAY_ERROR, code, sentences[code]);
  return FALSE;
}
