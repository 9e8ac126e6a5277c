#include "app/window/online/hosting-button.h"

#include "app/window/text/wording.h"
#include "app/window/widgets/toasts.h"
#include "app/window/widgets/widget-utils.h"

/* The rest can be found in History. */
#define MAX_LISTED_GAMES 8

struct _SkHostingButton {
  AdwBin parent_instance;
  SkHosting *hosting;
};

G_DEFINE_FINAL_TYPE (SkHostingButton, sk_hosting_button, ADW_TYPE_BIN)

static char *
invite_link (SkHostingButton *self)
{
  SkTable *table = sk_hosting_invitation (self->hosting);
  g_auto (GStrv) addresses = sk_hosting_addresses (self->hosting);

  if (table == NULL || addresses[0] == NULL || !sk_hosting_serves (self->hosting, table))
    return NULL;
  return sk_hosting_invite_link (self->hosting, table, addresses[0], NULL);
}

static void
add_bots (GMenu *menu)
{
  g_autoptr (GMenu) section = g_menu_new ();

  g_menu_append (section, _ ("Copy the Address"), "listening.copy-address");
  g_menu_append (section, _ ("Open the _Dashboard"), "win.dashboard");
  g_menu_append_section (menu, _ ("Bots on this computer can join"), G_MENU_MODEL (section));
}

static void
add_friends (SkHostingButton *self, GMenu *menu)
{
  g_autofree char *link = invite_link (self);
  g_autoptr (GMenu) section = g_menu_new ();

  gtk_widget_action_set_enabled (GTK_WIDGET (self), "listening.copy-link", link != NULL);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "listening.end-invitation",
                                 sk_hosting_can_end_invitation (self->hosting));
  g_menu_append (section, _ ("Copy Link"), "listening.copy-link");
  g_menu_append (section, _ ("End the Invitation"), "listening.end-invitation");
  g_menu_append_section (menu, _ ("Friends on the same Wi-Fi can join"), G_MENU_MODEL (section));
}

static void
add_live_games (SkHostingButton *self, GMenu *menu)
{
  g_autoptr (GPtrArray) tables =
      sk_lobby_live_tables (sk_session_lobby (sk_hosting_session (self->hosting)));
  g_autoptr (GMenu) section = g_menu_new ();

  for (guint i = tables->len;
       i-- > 0 && g_menu_model_get_n_items (G_MENU_MODEL (section)) < MAX_LISTED_GAMES;) {
    SkTable *table = tables->pdata[i];
    const SkSeat seats[2] = { *sk_table_seat (table, SK_WHITE), *sk_table_seat (table, SK_BLACK) };
    g_autofree char *title = sk_game_title (seats);
    g_autoptr (GString) label = g_string_new (title);
    g_autoptr (GMenuItem) item = NULL;

    if (!sk_table_is_live_remote (table))
      continue;
    g_string_replace (label, "_", "__", 0); /* Or it would mark a mnemonic */
    item = g_menu_item_new (label->str, NULL);
    g_menu_item_set_action_and_target (item, "win.show-game", "s", sk_table_id (table));
    g_menu_append_item (section, item);
  }
  g_menu_append_section (menu, _ ("Watch a live game"), G_MENU_MODEL (section));
}

static void
make_menu (GtkMenuButton *button, gpointer data)
{
  SkHostingButton *self = data;
  g_autoptr (GMenu) menu = g_menu_new ();

  if (sk_hosting_url (self->hosting, SK_LISTENER_BOTS))
    add_bots (menu);
  if (sk_hosting_url (self->hosting, SK_LISTENER_FRIENDS))
    add_friends (self, menu);
  add_live_games (self, menu);
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
}

static void
copy_address (GtkWidget *widget, const char *action, GVariant *unused)
{
  const char *url = sk_hosting_url (SK_HOSTING_BUTTON (widget)->hosting, SK_LISTENER_BOTS);

  if (url != NULL)
    sk_copy (widget, url, _ ("Copied"));
}

static void
copy_link (GtkWidget *widget, const char *action, GVariant *unused)
{
  g_autofree char *link = invite_link (SK_HOSTING_BUTTON (widget));

  if (link != NULL)
    sk_copy (widget, link, _ ("Copied"));
}

static void
end_invitation (GtkWidget *widget, const char *action, GVariant *unused)
{
  sk_hosting_stop (SK_HOSTING_BUTTON (widget)->hosting, SK_LISTENER_FRIENDS);
  sk_toast (widget, _ ("The invitation has ended, and its link no longer works."));
}

static void
refresh (SkHostingButton *self)
{
  gtk_widget_set_visible (GTK_WIDGET (self),
                          sk_hosting_url (self->hosting, SK_LISTENER_BOTS) ||
                              sk_hosting_url (self->hosting, SK_LISTENER_FRIENDS));
}

static void
sk_hosting_button_class_init (SkHostingButtonClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_install_action (widget_class, "listening.copy-address", NULL, copy_address);
  gtk_widget_class_install_action (widget_class, "listening.copy-link", NULL, copy_link);
  gtk_widget_class_install_action (widget_class, "listening.end-invitation", NULL, end_invitation);
}

static void
sk_hosting_button_init (SkHostingButton *self)
{
  GtkWidget *button =
      g_object_new (GTK_TYPE_MENU_BUTTON, "icon-name", "network-transmit-receive-symbolic",
                    "tooltip-text", _ ("Connections"), NULL);

  gtk_widget_add_css_class (button, "accent");
  sk_set_spoken_name (button, _ ("Connections"));
  gtk_menu_button_set_create_popup_func (GTK_MENU_BUTTON (button), make_menu, self, NULL);
  adw_bin_set_child (ADW_BIN (self), button);
}

GtkWidget *
sk_hosting_button_new (SkHosting *hosting)
{
  SkHostingButton *self = g_object_new (SK_TYPE_HOSTING_BUTTON, NULL);

  self->hosting = hosting;
  g_signal_connect_object (hosting, "changed", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  refresh (self);
  return GTK_WIDGET (self);
}
