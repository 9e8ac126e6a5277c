/* The Rules page, which shows one section of the rulebook beside the list of contents. */
#pragma once

#include <adwaita.h>

#define SK_TYPE_RULES_PAGE (sk_rules_page_get_type ())
G_DECLARE_FINAL_TYPE (SkRulesPage, sk_rules_page, SK, RULES_PAGE, AdwBin)

GtkWidget *sk_rules_page_new (GSettings *settings);
