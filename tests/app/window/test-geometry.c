#include <math.h>

#include "app/window/board/geometry.h"
#include "app/window/model/wording.h"
#include "tests/support/support.h"

static void
test_a_tap_finds_its_point (void)
{
  for (int variant = 0; variant < 4; variant++) {
    SkGeometry geometry = sk_geometry_fit (variant & 1 ? 8 : 6, variant & 2, 352, 500);

    for (guint64 points = sk_board_get (geometry.size)->points; points;) {
      SkPoint point = sk_points_pop (&points);
      SkCoords at = sk_geometry_to_pixels (&geometry, sk_geometry_coords (&geometry, point));
      SkCoords near = sk_geometry_from_pixels (&geometry, at.x + 0.45 * geometry.cell,
                                               at.y - 0.45 * geometry.cell);

      g_assert_cmpfloat (at.x, ==, round (at.x));
      g_assert_cmpint (sk_geometry_point_near (&geometry, near), ==, point);
    }
    g_assert_cmpint (
        sk_geometry_point_near (&geometry, sk_geometry_from_pixels (&geometry, 5, 250)), ==,
        SK_NO_POINT);
  }
}

/* A running piece never jumps, never leaves the board, and goes the long way round each loop. */
static void
test_a_route_is_one_smooth_line (void)
{
  SkPosition position = sk_test_position ("8/8/8/8/8/1w6/8/6b1 w");
  SkRoute route = sk_route_find (&position, sk_test_move ("b3xg1"));
  const double stride = 0.01;

  g_assert_cmpint (route.loops, ==, 2);
  for (int flipped = FALSE; flipped <= TRUE; flipped++) {
    SkGeometry geometry = sk_geometry_fit (8, flipped, 900, 900);
    double length = sk_geometry_route_length (&geometry, &route);
    SkCoords last = sk_geometry_coords (&geometry, route.points[0]);

    g_assert_cmpfloat_with_epsilon (length, 2 + 7 + 2 * 1.5 * G_PI, 1e-9);
    for (int i = 1; i * stride < length; i++) {
      SkCoords coords = sk_geometry_along_route (&geometry, &route, i * stride);

      g_assert_cmpfloat_with_epsilon (hypot (coords.x - last.x, coords.y - last.y), stride, 1e-4);
      g_assert_cmpfloat (MAX (fabs (coords.x), fabs (coords.y)), <=, 4.5);
      last = coords;
    }
  }
}

static void
test_clock_text (void)
{
  const struct {
    gint64 milliseconds;
    const char *text;
  } cases[] = {
    { 0, "0:00.0" },   { 1, "0:00.1" },   { 9900, "0:09.9" },   { 9901, "0:10" },
    { 10000, "0:10" }, { 10001, "0:11" }, { 3599000, "59:59" }, { 3599001, "1:00:00" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *text = sk_format_clock (cases[i].milliseconds);

    g_assert_cmpstr (text, ==, cases[i].text);
  }
}

static void
test_decimal_marks (void)
{
  static const char *const expected[SK_N_LANGUAGES][2] = {
    { "0:09.9", "604799.5 s + 0.25 s" },
    { "0:09,9", "604799,5 detik + 0,25 detik" },
  };

  for (int language = SK_N_LANGUAGES; language-- > 0;) {
    g_autofree char *clock = NULL, *control = NULL;

    sk_language_apply (language);
    clock = sk_format_clock (9900);
    control = sk_time_control_words ((SkTimeControl){ 604799500, 250 });
    g_assert_cmpstr (clock, ==, expected[language][0]);
    g_assert_cmpstr (control, ==, expected[language][1]);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/geometry/tap", test_a_tap_finds_its_point);
  g_test_add_func ("/geometry/route", test_a_route_is_one_smooth_line);
  g_test_add_func ("/clock/text", test_clock_text);
  g_test_add_func ("/wording/decimal-marks", test_decimal_marks);
  return g_test_run ();
}
