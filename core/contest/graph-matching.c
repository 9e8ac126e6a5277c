#include "core/contest/graph-matching.h"

/* A tree of paths from one unmatched vertex, whose edges are in turn unmatched and matched. An odd
 * cycle in it, a blossom, is treated as the one vertex that is its base. */
typedef struct {
  SkMatching *matching;
  int parents[SK_MAX_VERTICES];
  int bases[SK_MAX_VERTICES];
  bool outer[SK_MAX_VERTICES]; /* An even number of edges from the root */
  int queue[SK_MAX_VERTICES];
  int queued;
} Tree;

static void
make_outer (Tree *tree, int vertex)
{
  if (!tree->outer[vertex])
    tree->queue[tree->queued++] = vertex;
  tree->outer[vertex] = true;
}

static int
common_base (const Tree *tree, int a, int b)
{
  const int *mates = tree->matching->mates;
  bool above_a[SK_MAX_VERTICES] = { false };

  for (a = tree->bases[a]; mates[a] != SK_UNMATCHED; a = tree->bases[tree->parents[mates[a]]])
    above_a[a] = true;
  above_a[a] = true;
  for (b = tree->bases[b]; !above_a[b];)
    b = tree->bases[tree->parents[mates[b]]];
  return b;
}

/* Marks one side of a blossom, and lets a path go round it by way of @across. */
static void
trace_side (Tree *tree, bool *in_blossom, int vertex, int base, int across)
{
  while (tree->bases[vertex] != base) {
    int mate = tree->matching->mates[vertex];

    in_blossom[tree->bases[vertex]] = in_blossom[tree->bases[mate]] = true;
    tree->parents[vertex] = across;
    across = mate;
    vertex = tree->parents[mate];
  }
}

static void
shrink_blossom (Tree *tree, int a, int b)
{
  int base = common_base (tree, a, b);
  bool in_blossom[SK_MAX_VERTICES] = { false };

  trace_side (tree, in_blossom, a, base, b);
  trace_side (tree, in_blossom, b, base, a);
  for (int vertex = 0; vertex < tree->matching->size; vertex++) {
    if (in_blossom[tree->bases[vertex]]) {
      tree->bases[vertex] = base;
      make_outer (tree, vertex);
    }
  }
}

static void
flip_path (const Tree *tree, int end)
{
  int *mates = tree->matching->mates;

  while (end != SK_UNMATCHED) {
    int parent = tree->parents[end], next = mates[parent];

    mates[end] = parent;
    mates[parent] = end;
    end = next;
  }
}

static void
join (SkMatching *self, int a, int b)
{
  self->mates[a] = b;
  self->mates[b] = a;
}

/* In a large field this nearly always succeeds, and saves growing a tree. */
static gboolean
join_a_neighbour (SkMatching *self, int root)
{
  for (int other = 0; other < self->size; other++) {
    if (self->edges[root][other] && self->mates[other] == SK_UNMATCHED) {
      join (self, root, other);
      return TRUE;
    }
  }
  return FALSE;
}

/* Matches @root, and leaves every matched vertex matched. */
static gboolean
augment (SkMatching *self, int root)
{
  Tree tree = { self };

  if (join_a_neighbour (self, root))
    return TRUE;
  for (int vertex = 0; vertex < self->size; vertex++) {
    tree.parents[vertex] = SK_UNMATCHED;
    tree.bases[vertex] = vertex;
  }
  make_outer (&tree, root);
  for (int i = 0; i < tree.queued; i++) {
    int from = tree.queue[i];

    for (int to = 0; to < self->size; to++) {
      if (!self->edges[from][to] || self->settled[to] || tree.bases[from] == tree.bases[to] ||
          self->mates[from] == to)
        continue;
      if (tree.outer[to]) {
        shrink_blossom (&tree, from, to);
      } else if (tree.parents[to] == SK_UNMATCHED) {
        tree.parents[to] = from;
        if (self->mates[to] == SK_UNMATCHED) {
          flip_path (&tree, to);
          return TRUE;
        }
        make_outer (&tree, self->mates[to]);
      }
    }
  }
  return FALSE;
}

gboolean
sk_matching_find (SkMatching *self)
{
  for (int vertex = 0; vertex < self->size; vertex++) {
    self->mates[vertex] = SK_UNMATCHED;
    self->settled[vertex] = false;
  }
  for (int vertex = 0; vertex < self->size; vertex++)
    if (self->mates[vertex] == SK_UNMATCHED && !augment (self, vertex))
      return FALSE;
  return TRUE;
}

gboolean
sk_matching_settle (SkMatching *self, int a, int b)
{
  int left_by_a = self->mates[a], left_by_b = self->mates[b];

  if (!self->edges[a][b])
    return FALSE;
  self->mates[left_by_a] = self->mates[left_by_b] = SK_UNMATCHED;
  self->settled[a] = self->settled[b] = true;
  join (self, a, b);
  if (left_by_a == b || augment (self, left_by_a))
    return TRUE;

  self->settled[a] = self->settled[b] = false;
  join (self, a, left_by_a);
  join (self, b, left_by_b);
  return FALSE;
}
