/* The Lessons page. The settings store which lessons are done. */
#pragma once

#include "app/window/learn/exercise-view.h"

#define SK_TYPE_LESSONS_PAGE (sk_lessons_page_get_type ())
G_DECLARE_FINAL_TYPE (SkLessonsPage, sk_lessons_page, SK, LESSONS_PAGE, SkExerciseView)

GtkWidget *sk_lessons_page_new (GSettings *settings);
