/* The file beside the archive that holds the player's saved seats in remote games. Only the user
 * can read it. A failure to read or write it is reported to the player. */
#pragma once

#include "api/client/saved-seat.h"

typedef struct {
  char *path;
  char *text;          /* As last saved */
  gboolean is_blocked; /* A damaged file could not be renamed, and must not be overwritten */
  gboolean has_warned; /* Of that */
} SkSeatsFile;

/* Sets up @self, and returns the saved seats that can be read. A damaged file is set aside. */
GArray *sk_seats_file_open (SkSeatsFile *self, const char *archive_path);

void sk_seats_file_save (SkSeatsFile *self, const GArray *saved_seats);
void sk_seats_file_clear (SkSeatsFile *self);
