/* Saves and loads contests. Errors are SK_PLAY_ERROR. */
#pragma once

#include "core/contest/contest.h"
#include "core/store/archive/archive.h"

/* Stores the contest's own fields and everything added to it since @mark, in one transaction. */
gboolean sk_archive_save_contest (SkArchive *self, const SkContest *contest,
                                  const SkContestMark *mark, GError **error);

/* These update a contest that is already stored. */
gboolean sk_archive_save_entrant (SkArchive *self, const SkContest *contest,
                                  const SkEntrant *entrant, GError **error);
gboolean sk_archive_save_pairing (SkArchive *self, const SkContest *contest,
                                  const SkPairing *pairing, GError **error);
gboolean sk_archive_remove_entrant (SkArchive *self, const SkContest *contest,
                                    const SkEntrant *entrant, GError **error);

SkContest *sk_archive_load_contest (SkArchive *self, const char *id, GError **error);

/* The ids of the unfinished contests that guests did not make. */
GStrv sk_archive_running_contests (SkArchive *self, GError **error);

/* Those, the latest 256 unfinished ones and the latest 50 others, newest first. */
GStrv sk_archive_list_contests (SkArchive *self, GError **error);
