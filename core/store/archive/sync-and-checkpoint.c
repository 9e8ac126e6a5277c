#include "core/store/archive/sync-and-checkpoint.h"

#include "core/store/archive/archive-private.h"
#include "core/store/archive/schema.h"

#define SLOW_SYNC (400 * G_TIME_SPAN_MILLISECOND)

struct SkSyncer {
  GSource source; /* The thread makes it ready after each sync */
  GQueue waits;   /* Only for the main context */
  SkArchive *archive;
  sqlite3 *database; /* Only for the thread */
  GThread *thread;

  GMutex mutex; /* Guards the members below */
  GCond changed;
  guint64 written, synced;
  int log_pages;
  gint64 syncing_since; /* 0 between syncs */
  GError *failure;
  gboolean retry, closing;
};

/* The first commit to an empty or checkpointed log syncs the log's header. Making that commit here
 * keeps the sync off the main thread. It may fail harmlessly if another program holds the lock. */
static void
restart_log (SkSyncer *self)
{
  sqlite3_exec (self->database, SK_SCHEMA_TOUCH, NULL, NULL, NULL);
}

static int
checkpoint (SkSyncer *self)
{
  G_GNUC_UNUSED g_autoptr (GRecMutexLocker) locker =
      g_rec_mutex_locker_new (&self->archive->write_lock);
  int pages, copied;
  int status = sqlite3_wal_checkpoint_v2 (self->database, "main", SQLITE_CHECKPOINT_PASSIVE, &pages,
                                          &copied);

  if (status != SQLITE_OK)
    return sqlite3_extended_errcode (self->database);
  if (copied < pages)
    return SQLITE_BUSY;
  restart_log (self);
  return SQLITE_OK;
}

/* After a failed sync the kernel drops its record of the unwritten pages, and the next sync reports
 * success without them. So the whole log must then be copied into the database. */
static int
sync_log (SkSyncer *self, gboolean log_is_long, gboolean has_failed)
{
  int status = log_is_long || has_failed ? checkpoint (self) : SQLITE_OK;
  sqlite3_file *log;

  if (status == SQLITE_IOERR_FSYNC || (status != SQLITE_OK && has_failed))
    return status;
  sqlite3_file_control (self->database, "main", SQLITE_FCNTL_JOURNAL_POINTER, &log);
  return log->pMethods->xSync (log, SQLITE_SYNC_NORMAL | SQLITE_SYNC_DATAONLY);
}

static gboolean
has_work (SkSyncer *self)
{
  return self->failure ? self->retry : self->synced < self->written;
}

/* Call it with the mutex held. It releases the mutex during the sync. */
static void
sync_once (SkSyncer *self)
{
  gboolean log_is_long = self->log_pages >= SK_CHECKPOINT_PAGES, has_failed = self->failure != NULL;
  guint64 written = self->written;
  int status;

  self->log_pages = 0;
  self->syncing_since = g_get_monotonic_time ();
  g_mutex_unlock (&self->mutex);
  status = sync_log (self, log_is_long, has_failed);
  g_mutex_lock (&self->mutex);

  self->syncing_since = 0;
  self->retry = FALSE;
  g_clear_error (&self->failure);
  if (status == SQLITE_OK)
    self->synced = written;
  else
    sk_play_fail (&self->failure, SK_PLAY_ERROR_STORAGE, sqlite3_errstr (status));
  g_cond_broadcast (&self->changed);
  g_source_set_ready_time (&self->source, 0);
}

static gpointer
run (gpointer syncer)
{
  SkSyncer *self = syncer;

  g_rec_mutex_lock (&self->archive->write_lock);
  restart_log (self);
  g_rec_mutex_unlock (&self->archive->write_lock);

  g_mutex_lock (&self->mutex);
  while (has_work (self) || !self->closing) {
    if (has_work (self))
      sync_once (self);
    else
      g_cond_wait (&self->changed, &self->mutex);
  }
  g_mutex_unlock (&self->mutex);
  return NULL;
}

static int
on_commit (gpointer syncer, sqlite3 *writer, const char *name, int log_pages)
{
  SkSyncer *self = syncer;
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->mutex);

  self->written++;
  self->log_pages = log_pages;
  g_cond_broadcast (&self->changed);
  return SQLITE_OK;
}

static gboolean
is_synced (SkSyncer *self, guint64 write)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->mutex);

  return write <= self->synced;
}

void
sk_sync_wait_cancel (SkSyncWait *wait)
{
  if (wait->queue != NULL)
    g_queue_unlink (g_steal_pointer (&wait->queue), &wait->link);
}

gboolean
sk_archive_await_sync (SkArchive *archive, guint64 write, SkSyncWait *wait)
{
  sk_sync_wait_cancel (wait);
  if (archive->syncer == NULL || is_synced (archive->syncer, write))
    return TRUE;
  wait->write = write;
  wait->link.data = wait;
  wait->queue = &archive->syncer->waits;
  g_queue_push_tail_link (wait->queue, &wait->link);
  return FALSE;
}

/* Checks each wait once. One that is not over goes to the back of the queue. */
static gboolean
end_waits (GSource *source, GSourceFunc callback, gpointer data)
{
  SkSyncer *self = (SkSyncer *) source;

  g_source_set_ready_time (source, -1);
  for (guint left = self->waits.length; left > 0 && self->waits.length > 0; left--) {
    SkSyncWait *wait = g_queue_peek_head (&self->waits);

    if (sk_archive_await_sync (self->archive, wait->write, wait))
      wait->done (wait->data);
  }
  return G_SOURCE_CONTINUE;
}

SkSyncer *
sk_syncer_new (SkArchive *archive, GError **error)
{
  static GSourceFuncs functions = { .dispatch = end_waits };
  sqlite3 *database = sk_database_open_again (archive->database, error);
  SkSyncer *self;

  if (database == NULL)
    return NULL;
  self = (SkSyncer *) g_source_new (&functions, sizeof (SkSyncer));
  self->archive = archive;
  self->database = database;
  /* A host that was killed may have left commits that are not on disk yet. */
  self->written = 1;
  g_mutex_init (&self->mutex);
  g_cond_init (&self->changed);
  /* This hook replaces SQLite's own, which would checkpoint on the writer's thread. */
  sqlite3_wal_hook (archive->database, on_commit, self);
  g_source_attach (&self->source, NULL);
  self->thread = g_thread_new ("sync", run, self);
  return self;
}

void
sk_syncer_free (SkSyncer *self)
{
  g_mutex_lock (&self->mutex);
  self->closing = TRUE;
  g_cond_broadcast (&self->changed);
  g_mutex_unlock (&self->mutex);
  g_thread_join (self->thread);

  sqlite3_wal_hook (self->archive->database, NULL, NULL);
  sqlite3_close (self->database);
  g_clear_error (&self->failure);
  g_cond_clear (&self->changed);
  g_mutex_clear (&self->mutex);
  g_source_destroy (&self->source);
  g_source_unref (&self->source);
}

gboolean
sk_syncer_is_stuck (SkSyncer *self)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->mutex);

  return self->failure != NULL ||
         (self->syncing_since != 0 && g_get_monotonic_time () - self->syncing_since > SLOW_SYNC);
}

/* After a failure, this also makes the thread try again. */
gboolean
sk_archive_check_sync (SkArchive *archive, GError **error)
{
  SkSyncer *self = archive->syncer;
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = self ? g_mutex_locker_new (&self->mutex) : NULL;

  if (self == NULL || self->failure == NULL)
    return TRUE;
  self->retry = TRUE;
  g_cond_broadcast (&self->changed);
  g_propagate_error (error, g_error_copy (self->failure));
  return FALSE;
}

/* Only this thread changes the number, so it needs no lock. */
guint64
sk_archive_last_write (SkArchive *archive)
{
  return archive->syncer ? archive->syncer->written : 0;
}

void
sk_archive_sync (SkArchive *archive)
{
  SkSyncer *self = archive->syncer;
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = self ? g_mutex_locker_new (&self->mutex) : NULL;

  while (self != NULL && has_work (self))
    g_cond_wait (&self->changed, &self->mutex);
}
