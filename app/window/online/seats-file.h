/* The file beside the archive that holds the bookmarks of the player's visits. Only the user can
 * read it. It is written and synced on a worker, so that no frame waits for the disk. The player is
 * told if it cannot be read or written. */
#pragma once

#include "api/client/saved-seat.h"

typedef struct SkSeatsFile SkSeatsFile;

SkSeatsFile *sk_seats_file_new (const char *archive_path);

/* Waits for what is being written. */
void sk_seats_file_free (SkSeatsFile *self);

/* The bookmarks that can be read. A file with anything else in it is set aside. */
GArray *sk_seats_file_load (SkSeatsFile *self);

void sk_seats_file_save (SkSeatsFile *self, const GArray *saved_seats);
