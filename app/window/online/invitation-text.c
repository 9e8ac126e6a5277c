#include "app/window/online/invitation-text.h"

#include "app/window/text/wording.h"

static const struct {
  const char *title, *for_friend, *to_check;
} reaches[] = {
  [SK_REACH_THIS_COMPUTER] = {
    N_ ("This computer only"),
    N_ ("The link works only through a tunnel to my computer."),
    N_ ("Check that your friend’s tunnel is open."),
  },
  [SK_REACH_SAME_NETWORK] = {
    N_ ("Same Wi-Fi only"),
    N_ ("The link works only on the same Wi-Fi."),
    N_ ("Check that your friend is on the same Wi-Fi, and not on mobile data. A firewall, or a "
        "school’s or café’s Wi-Fi, can also keep devices apart."),
  },
  [SK_REACH_ANYWHERE] = {
    N_ ("Works anywhere"),
    N_ ("The link works anywhere, in any browser."),
    N_ ("Check that your friend got the whole link, with the part after its “#”."),
  },
};

const char *
sk_invitation_reach (const SkInvitation *invitation)
{
  return _ (reaches[invitation->reach].title);
}

char *
sk_invitation_advice (const SkInvitation *invitation, gboolean is_overdue)
{
  gboolean has_public_url = invitation->reach == SK_REACH_ANYWHERE && !invitation->is_at_server;

  if (is_overdue)
    return g_strjoin (
        " ", _ ("Nobody has joined yet."), _ (reaches[invitation->reach].to_check),
        has_public_url ? _ ("The public URL in Preferences must lead to this computer.") : NULL,
        NULL);
  if (invitation->reach == SK_REACH_THIS_COMPUTER)
    return g_strdup (_ ("A friend elsewhere can open this link only through a tunnel to you."));
  return g_strdup (_ ("Send this link, or let your friend scan it. It opens in any browser."));
}

/* The link comes first, since a name may look like one. */
char *
sk_invitation_message (const SkInvitation *invitation)
{
  GString *message = g_string_new (invitation->link);

  if (invitation->sender != NULL)
    sk_add_line (message, _ ("%s invites you to a game of Surakarta."), invitation->sender);
  else
    sk_add_line (message, "%s", _ ("You are invited to a game of Surakarta."));
  g_string_append_printf (message, " %s", _ (reaches[invitation->reach].for_friend));
  return g_string_free (message, FALSE);
}
