#include "app/window/files/export-position.h"

#include "app/window/files/save-or-copy.h"
#include "app/window/text/wording.h"
#include "app/window/widgets/action-helpers.h"
#include "app/window/widgets/toasts.h"
#include "core/rules/notation/notation.h"

static void
copy_position (SkBoardView *board)
{
  sk_copy (GTK_WIDGET (board), sk_position_text (sk_board_view_get_position (board)).text,
           _ ("Position copied"));
}

static void
copy_picture (SkBoardView *board, GVariant *parameter)
{
  const char *format = g_variant_get_string (parameter, NULL);
  g_autoptr (GBytes) picture = sk_board_view_take_picture (board, format);
  g_autoptr (GdkContentProvider) content = gdk_content_provider_new_for_bytes (
      g_str_equal (format, "svg") ? "image/svg+xml" : "image/png", picture);

  gdk_clipboard_set_content (gtk_widget_get_clipboard (GTK_WIDGET (board)), content);
  sk_toast (GTK_WIDGET (board), _ ("Picture copied"));
}

static void
save_picture (SkBoardView *board, GVariant *parameter)
{
  const char *format = g_variant_get_string (parameter, NULL);
  g_autofree char *name = g_strjoin (".", _ ("Position"), format, NULL);

  sk_save_picture (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (board))), name,
                   sk_board_view_take_picture (board, format));
}

void
sk_add_position_actions (GActionGroup *actions, SkBoardView *board)
{
  static const SkActionEntry table[] = {
    { "copy-position", G_CALLBACK (copy_position), "<Control><Shift>c" },
    { "copy-picture", G_CALLBACK (copy_picture), .parameter = "s" },
    { "save-picture", G_CALLBACK (save_picture), .parameter = "s" },
  };

  sk_add_actions (actions, board, table, G_N_ELEMENTS (table));
  sk_add_key (board, "<Control><Shift>p", "game.copy-picture", g_variant_new_string ("png"));
}
