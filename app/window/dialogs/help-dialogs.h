/* The questions that come before help which makes a game unrated. */
#pragma once

#include <gtk/gtk.h>

#include "core/table/table.h"

/* The settings that turn on the beginner's help. */
#define SK_HELP_THREATS "show-threats"
#define SK_HELP_GIVEAWAYS "ask-before-giveaway"

/* Help is offered against level 1: after a loss, and at the start to a player of the lessons. */
gboolean sk_help_is_offered (GSettings *settings, SkTable *table);

/* Asks whether to turn the help on. If @table is over, agreeing also starts a game. */
void sk_offer_help (GtkWidget *widget, GSettings *settings, SkTable *table);

/* Until the player has agreed once, asks before @action makes a rated game at @table unrated, and
 * returns TRUE. If they agree, it activates @action on @widget. @parameter may be NULL. */
gboolean sk_warn_unrated (GtkWidget *widget, GSettings *settings, SkTable *table,
                          const char *action, GVariant *parameter);
