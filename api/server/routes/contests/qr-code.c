/* Draws the caller's link to a contest as a QR code. */
#include <qrencode.h>

#include "api/server/http/error-reply.h"
#include "api/server/routes/contests/common.h"

#define QR_MARGIN 4

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QRcode, QRcode_free)

static char *
draw_code (const QRcode *code)
{
  int side = code->width + 2 * QR_MARGIN;
  GString *svg = g_string_new (NULL);

  g_string_printf (svg,
                   "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 %d %d'"
                   " shape-rendering='crispEdges'><rect width='100%%' height='100%%' fill='white'/>"
                   "<path d='",
                   side, side);
  for (int i = 0; i < code->width * code->width; i++)
    if (code->data[i] & 1)
      g_string_append_printf (svg, "M%d %dh1v1h-1z", QR_MARGIN + i % code->width,
                              QR_MARGIN + i / code->width);
  return g_string_free (g_string_append (svg, "'/></svg>\n"), FALSE);
}

void
sk_handle_contest_qr (SkRequest *request, GError **error)
{
  g_autofree char *token = sk_contest_visible_entry_token (request);
  g_autofree char *link = sk_contest_link (request, token ? token : request->credential);
  g_autoptr (QRcode) code = QRcode_encodeString8bit (link, 0, QR_ECLEVEL_M);

  if (request->contest_role != SK_CONTEST_ROLE_ENTRANT &&
      request->contest->stage != SK_CONTEST_OPEN)
    sk_play_fail (error,
                  sk_contest_is_over (request->contest) ? SK_PLAY_ERROR_CONTEST_OVER
                                                        : SK_PLAY_ERROR_ENTRIES_CLOSED,
                  NULL);
  else if (code == NULL)
    sk_refuse_busy (request);
  else
    sk_reply_text (request, "image/svg+xml", draw_code (code));
}
