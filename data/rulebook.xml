<?xml version="1.0" encoding="UTF-8"?>
<!-- The rulebook and the lessons. The text of every element is plain, and translated through po/.
     data/docs/rulebook.md describes the elements and attributes. -->
<rulebook>
  <section id="summary">
    <title>The game in brief</title>
    <p>
      Two players, White and Black, take turns. Capture all of your opponent’s pieces to win. On
      your turn, do one of two things:
    </p>
    <item>Step: move one piece to an empty point next to it, in any direction.</item>
    <item>
      Capture: run one piece along a line, round a corner loop, and onto the first piece that it
      meets, which must be an enemy. No loop, no capture.
    </item>
    <p>If the game gets stuck, the pieces are counted, and the side with more wins.</p>
    <diagram position="....../.b..../....../....../...w../...... w" move="d2xb5" loops="1">
      <caption>
        Like a train on its track, the white piece runs left from d2, rounds the loop, comes up
        column b and captures the black piece on b5.
      </caption>
    </diagram>
  </section>

  <section id="board">
    <title>The board</title>
    <p>
      Pieces stand on the points where lines cross, not in the squares. White plays the shells and
      moves first; Black plays the stones.
    </p>
    <diagram position="bbbbbb/bbbbbb/....../....../wwwwww/wwwwww w">
      <caption>
        The traditional 6×6 board at the start. Each side has 12 pieces on its two nearest rows.
      </caption>
    </diagram>
    <heading>Loops and circuits</heading>
    <p>
      The eight circles outside the grid are the corner loops. Each joins the end of a row to the
      end of a column. Follow a line through its loops and you come back to where you began: that
      closed track is a circuit. There are two:
    </p>
    <item>
      The blue circuit, the inner one: rows 2 and 5, columns b and e, and the four small loops.
    </item>
    <item>
      The red circuit, the outer one: rows 3 and 4, columns c and d, and the four large loops.
    </item>
    <diagram position=".....b/....../....../.w..../....w./...... w">
      <caption>
        The piece on b3 is on both circuits. At e2 the blue circuit crosses itself. The four corner
        points, such as f6, are on no circuit.
      </caption>
    </diagram>
    <heading>The large board</heading>
    <p>
      For a longer game, choose 8×8 in New Game. The rules are the same. It has twelve loops and
      three circuits: blue on rows 2 and 7, red on rows 3 and 6, and green on rows 4 and 5, each
      with the matching columns.
    </p>
    <diagram position="bbbbbbbb/bbbbbbbb/bbbbbbbb/8/8/wwwwwwww/wwwwwwww/wwwwwwww w">
      <caption>The 8×8 board at the start. Each side has 24 pieces on three rows.</caption>
    </diagram>
  </section>

  <section id="step">
    <title>Stepping</title>
    <p>
      A turn is one step or one capture, never both, and you may not pass. A step takes one piece to
      an empty neighbouring point: forward, back, sideways or diagonally, even where no line is
      drawn.
    </p>
    <diagram position="....../....b./....../..w.../....../...... w" piece="c3" moves="8">
      <caption>The piece on c3 can step to any of the eight marked points.</caption>
    </diagram>
    <p>A step never captures, and never uses a loop.</p>
    <diagram position="....../....../....../..b.../.w..../...... w"
             move="b2xc3" refused="no-circuit">
      <caption>
        The black piece on c3 is right next to b2, but it cannot be taken by stepping onto it.
      </caption>
    </diagram>
    <diagram position=".....b/....../....../....../w...../...... w" move="a2-b4" refused="too-far">
      <caption>
        The piece on a2 cannot ride the loop to b4 or any other empty point. Loops are only for
        captures.
      </caption>
    </diagram>
  </section>

  <section id="capture">
    <title>Capturing</title>
    <p>To capture, a piece runs along its circuit, in either direction. Four things must hold:</p>
    <item>It goes round at least one corner loop.</item>
    <item>It goes straight on at every crossing. Only a loop turns it.</item>
    <item>Every point on the way is empty. Nothing is ever jumped.</item>
    <item>
      The first piece that it meets is an enemy. That piece leaves the board, and yours takes its
      place.
    </item>
    <diagram position="....../..b.../....../...w../....../...... w" move="d3xc5" loops="1">
      <caption>
        On the red circuit: from d3 left to a3, round the large loop to c1, and straight up to
        capture on c5.
      </caption>
    </diagram>
    <heading>Distance does not matter</heading>
    <p>
      The route may be of any length, take several loops and cross a point twice. If more than one
      route is open, they are all the same move; the board shows the shortest.
    </p>
    <diagram position="....../...b../....../....../w...../...... w" move="a2xd5" loops="2">
      <caption>
        Two loops: from a2 round to b1, up to b6, round again to a5, and right to capture on d5.
      </caption>
    </diagram>
    <heading>Through your own starting point</heading>
    <p>Once a piece sets out, the point that it left is empty, so the route may pass through it.</p>
    <diagram position="....../....../....b./....../....w./...... w" move="e2xe4" loops="1">
      <caption>
        The piece leaves e2 to the right, rounds the loop to e1, passes e2 again and captures on e4.
      </caption>
    </diagram>
    <heading>Capturing is a choice</heading>
    <p>You never have to capture. One capture ends your turn, even if another is now in reach.</p>
    <diagram position="....../.b..b./....../....../.w..../...... w" move="b2-c3" instead-of="b2xb5">
      <caption>
        White could capture on b5, but would be captured in return. Stepping aside to c3 is just as
        legal.
      </caption>
    </diagram>
  </section>

  <section id="no-capture">
    <title>When you cannot capture</title>
    <heading>A straight line is not enough</heading>
    <diagram position="....../....../....../w..b../....../..w... w"
             move="a3xd3" refused="route-blocked" blocker="c1">
      <caption>
        The piece on a3 faces d3 along an open row, but there is no loop between them. The way round
        the loop is blocked at c1.
      </caption>
    </diagram>
    <heading>The route is blocked</heading>
    <diagram position="....../.b..../....../.w..../...w.w/...... w"
             move="d2xb5" refused="route-blocked" blocker="b3">
      <caption>
        The piece on d2 cannot reach b5: b3 is in the way on one side and f2 on the other. A piece
        of either colour blocks a route.
      </caption>
    </diagram>
    <heading>The circuits differ</heading>
    <diagram position="....../....../..b.../....../....w./...... w"
             move="e2xc4" refused="no-circuit">
      <caption>
        The piece on e2 is only on the blue circuit, and c4 only on the red. A capture cannot change
        circuits on the way.
      </caption>
    </diagram>
    <heading>The piece is in a corner</heading>
    <diagram position="....../....../....../....../...w../b..... w"
             move="d2xa1" refused="no-circuit">
      <caption>
        No circuit passes through a1. A piece on a corner point cannot be captured, and cannot
        capture.
      </caption>
    </diagram>
  </section>

  <section id="forward">
    <title>The forward-only rule</title>
    <p>
      Under this popular house rule a step must go towards the opponent’s side, straight or
      diagonally. Nobody can wait by shuffling to and fro, so the sides meet sooner and games are
      shorter. It is off unless you turn it on in New Game.
    </p>
    <diagram position="....../....b./....../..w.../....../...... w"
             steps="forward" piece="c3" moves="3">
      <caption>
        With forward only, the piece on c3 has three steps. It cannot step sideways or back.
      </caption>
    </diagram>
    <p>Captures do not change: they still run in every direction.</p>
    <diagram position=".w..../....../....../....../...b../...... w"
             steps="forward" move="b6xd2" loops="1">
      <caption>
        On the far row, the piece on b6 has no step left. It can still run back down and capture on
        d2.
      </caption>
    </diagram>
  </section>

  <section id="end">
    <title>How a game ends</title>
    <heading>All pieces captured</heading>
    <p>A side with no pieces left has lost.</p>
    <diagram position="....../....../..w.../.b..../....../....w. w"
             move="c4xb3" loops="1" ending="all-captured" winner="white">
      <caption>White captures Black’s last piece, on b3, and wins.</caption>
    </diagram>
    <heading>The count</heading>
    <p>
      To count is to compare the pieces left on the board. The side with more wins; equal numbers
      are a draw. The pieces are counted when:
    </p>
    <item>
      Each side has made 40 moves with no capture. Every capture starts the 40 again. In New Game
      you can change the number or turn this off.
    </item>
    <item>The side to move has no legal move.</item>
    <item>
      One player offers a count and the other accepts. When neither of you can make progress, choose
      End Game… and then Offer a Count. If the other player moves instead, the offer lapses.
    </item>
    <item>The game reaches 10,000 moves a side, the greatest length allowed.</item>
    <diagram position="b...../....b./....../..w.../....../w....w b 79"
             move="e5-f6" ending="no-capture-limit" winner="white">
      <caption>
        Black’s step to f6 completes 40 moves each with no capture. White wins the count, three
        pieces to two.
      </caption>
    </diagram>
    <diagram position="w....w/....../....../..b.../....../...... w"
             steps="forward" ending="no-moves" winner="white">
      <caption>
        Forward only, with White to move: neither white piece can step or capture. The pieces are
        counted, and White wins two to one.
      </caption>
    </diagram>
    <diagram position="b....b/....../....../....../....../w....w w">
      <caption>
        Both sides are hiding in the corners and neither wants to come out. This is the time to
        agree a count: two each, a draw.
      </caption>
    </diagram>
    <heading>Other endings</heading>
    <item>You lose if you resign, or if you play with a clock and your time runs out.</item>
    <item>In a game on a server with no clock, a player who does not move for a day loses.</item>
    <item>A game called off before both sides have moved has no result.</item>
  </section>

  <section id="questions">
    <title>Common questions</title>
    <heading>Can I capture a piece right next to mine?</heading>
    <p>
      Not by stepping onto it. But if an open route leads round a loop to that piece, you can
      capture it like any other.
    </p>
    <heading>Can I turn at a crossing, or jump a piece?</heading>
    <p>
      No. A capture goes straight on, turns only with a loop, and cannot pass any piece, yours or
      your opponent’s.
    </p>
    <heading>Must my piece start next to a loop?</heading>
    <p>
      No. It can set out from any point of a circuit, and the target can be any distance past the
      loop.
    </p>
    <heading>Can I stop in a loop, or part of the way round?</heading>
    <p>
      No. A loop has no points to stand on, and a run always ends on the piece that it captures.
    </p>
    <heading>With forward only, can I capture backwards?</heading>
    <p>Yes. The rule limits steps alone.</p>
    <heading>What happens to a piece that reaches the far row?</heading>
    <p>
      Nothing: there is no promotion. With forward only it can no longer step, but it still counts
      and, unless it is in a corner, can capture and be captured.
    </p>
    <heading>Do I lose if I cannot move?</heading>
    <p>Not for that reason. The pieces are counted, and if you have more, you win.</p>
    <heading>Is repeating moves a draw?</heading>
    <p>
      No. Repeated moves just use up the 40 moves before the count, and then the side with more
      pieces wins.
    </p>
  </section>

  <section id="tips">
    <title>First tips</title>
    <item>
      A route usually runs both ways. If your step lets you capture a piece, that piece can capture you
      first.
    </item>
    <item>
      Before you step, look at what you uncover. The piece that leaves may have been all that
      blocked a route.
    </item>
    <item>
      Keep pieces where they can capture back, and work out the whole exchange before you start one.
    </item>
    <item>
      A point on both circuits gives a piece more reach, and more danger. A corner is safe, but
      threatens nothing.
    </item>
    <item>
      When you are ahead, trade pieces or play safe until the count. When you are behind, you need a
      capture before it comes.
    </item>
    <diagram position=".....b/....b./..w.../.w..../....../...... b"
             move="e5xb3" loops="1" answer="c4xb3">
      <caption>
        Black can capture on b3, but gains nothing: c4 guards that point along the red circuit and
        captures back.
      </caption>
    </diagram>
  </section>

  <section id="notation">
    <title>Reading the notation</title>
    <p>
      Columns are lettered from the left, and rows are numbered from White’s side, so a1 is White’s
      left corner. A move is written as its two ends: b2-c3 is a step, and e2xe4 is a capture. The
      route is not written.
    </p>
    <diagram position="bbbbbb/bbbbbb/....../....../wwwwww/wwwwww w" move="b2-c3">
      <caption>
        The first move 1. b2-c3: White steps from column b, row 2 to column c, row 3.
      </caption>
    </diagram>
    <p>
      In a record, each number is followed by White’s move and then Black’s. At the end, 1-0 means
      that White won, 0-1 that Black won, and 1/2-1/2 a draw.
    </p>
  </section>

  <section id="name">
    <title>About the name</title>
    <p>
      The game is named after Surakarta, the city in Central Java. A relative played on a 7×7 board,
      bas-basan sepur, has been recorded near Yogyakarta. How old the game is, and where it began,
      are disputed.
    </p>
  </section>

  <lesson position="....../.b..../....../....../...w../...... w" part="first"
          id="goal" goal="capture" solution="d2xb5" guided="true">
    <title>The goal of the game</title>
    <task>
      Capture all of your opponent’s pieces to win. Black has just one left. Choose the ringed white
      piece, then the black piece.
    </task>
    <hint>Choose d2, then b5. Your piece follows the arrow by itself.</hint>
    <praise>
      Your piece ran round the loop and captured Black’s last piece. That wins the game!
    </praise>
  </lesson>

  <lesson position="bbbbbb/bbbbbb/....../....../wwwwww/wwwwww w" part="first"
          id="step" goal="step" solution="c2-c3" guided="true">
    <title>Take a step</title>
    <task>
      On most turns you step to an empty point next to your piece, in any direction. Choose the
      ringed piece, then the point by the arrow.
    </task>
    <hint>Only the front row has room to move. Try c2 to c3.</hint>
    <praise>That is a step. Most moves in a game are as simple as this.</praise>
  </lesson>

  <lesson position="....../....../....b./..b.../.w..../...... w" part="first"
          id="loop" goal="capture" solution="b2xe4" guided="true">
    <title>Capture round a loop</title>
    <task>
      A capture must go round a corner loop, so the black piece next to yours is safe. Choose your
      piece, then the far black one.
    </task>
    <hint>Choose b2, then e4. The piece finds its own way round.</hint>
    <praise>That is the heart of the game: every capture goes round a loop.</praise>
  </lesson>

  <lesson position="....../.b.b../....../..w.../....../...... w" part="first"
          id="outer" goal="capture" solution="c3xd5" guided="true">
    <title>Red and blue</title>
    <task>
      A capture stays on one circuit, red or blue. Your piece is on red, and so is just one black
      piece. Capture that one.
    </task>
    <hint>Follow the red line to the right, round the large loop, and up.</hint>
    <praise>
      The other piece was on blue, out of your reach. You know enough to play, and the computer will
      match your strength.
    </praise>
  </lesson>

  <lesson position="....../..b.../....../..b.../.....w/b..... w"
          id="loops" goal="capture" solution="f2xc5">
    <title>Several loops</title>
    <task>
      A route can be as long as it needs to be. Follow your circuit with your eye, and capture the
      one piece that it leads to.
    </task>
    <hint>From f2, go round to e1, up column e, and round again.</hint>
    <praise>Two loops in one move. On an open board, danger can come from far away.</praise>
  </lesson>

  <lesson position="....../....../....../..b.../.w.b../...... w"
          id="own-start" goal="capture" solution="b2xd2">
    <title>Through your own start</title>
    <task>
      The straight way never captures. But the point that your piece leaves is empty, and it may
      pass there again. Find the capture.
    </task>
    <hint>Go down to b1 and round the small loop. Where does row 2 take you?</hint>
    <praise>Your piece went round and passed b2 again. Beginners often miss this capture.</praise>
  </lesson>

  <lesson position="....../.b..b./....../....../...w../.w.... w"
          id="blocked" goal="capture" solution="d2xe5">
    <title>A blocked route</title>
    <task>
      Nothing is ever jumped, not even your own piece. Only one black piece can be reached. Capture
      it.
    </task>
    <hint>To the left of d2, your own piece on b1 is in the way. Try the other direction.</hint>
    <praise>When one way is blocked, look the other way round the circuit.</praise>
  </lesson>

  <lesson position="....../.b..b./....../....../.w..../.....w w"
          id="escape" goal="safety" solution="b2-c3">
    <title>Escape a threat</title>
    <task>
      Black threatens to capture your piece on b2. Make a move after which Black can capture
      nothing.
    </task>
    <hint>Both black pieces are on the blue circuit. Step off it.</hint>
    <praise>Safe. Leaving the attacker’s circuit is the simplest defence.</praise>
  </lesson>

  <lesson position="b....b/....b./..w.../.w..../....../.....w b"
          id="recapture" opening="e5xb3" goal="capture" solution="c4xb3">
    <title>Capture back</title>
    <task>
      Black has just captured your piece on b3. That point is on both circuits. Capture back.
    </task>
    <hint>Your piece on c4 can run down column c and round the large loop.</hint>
    <praise>One for one. A piece is guarded when another can capture back on its point.</praise>
  </lesson>

  <lesson position="w....w/....b./....../..w.../....../...... w"
          id="forward" steps="forward" goal="step" solution="c3-c4" guided="true">
    <title>Forward only</title>
    <task>
      In this lesson the forward-only house rule is on. Try stepping back or sideways to see what
      happens, then make a step that is allowed.
    </task>
    <hint>The pieces on the far row have no step left. Move c3 up the board.</hint>
    <praise>
      Straight or diagonally forward, and no way back. The other lessons use the usual rule: any
      direction.
    </praise>
  </lesson>

  <lesson position="....../....../b.b.../...w../....../w....w w 78"
          id="count" goal="count" solution="d3-e2" line="a4-a5">
    <title>Win on the count</title>
    <task>
      When each side has made 40 moves with no capture, the pieces are counted and the side with
      more wins. Each has made 39, and you lead by three to two. Find the move that makes sure of
      it.
    </task>
    <hint>Your piece on d3 is in danger. Just one point next to it is off the red circuit.</hint>
    <praise>
      Black had no capture, so the pieces were counted, and you win three to two. That was the last
      rule!
    </praise>
  </lesson>

  <lesson position=".....b/....../....b./b...../...w../....ww w" part="strategy"
          id="exchange" goal="gain" solution="d2xe4" line="a3xe4 e1xe4">
    <title>Count the exchange</title>
    <task>
      You can capture on a3 or on e4, and Black captures back either way. Play each exchange through
      in your head, and choose the one that leaves you a piece up.
    </task>
    <hint>Your piece on e1 can join in, but only on the blue circuit.</hint>
    <advice>Look for the point where you capture last.</advice>
    <praise>
      Two for one, because e1 had the last word. Before you capture, count the pieces of each side
      that can reach the point.
    </praise>
  </lesson>

  <lesson position="b...../b...b./....../.b..../ww..../....ww w" part="strategy"
          id="guard" goal="hold" solution="f1-f2" line="e5xe1 f2xe1">
    <title>Guard a piece</title>
    <task>
      Black threatens your piece on e1, and running away does not help. Guard it, so that you
      can capture back and lose nothing.
    </task>
    <hint>Which point is just round the small loop from e1?</hint>
    <advice>Bring another piece to where it can reach e1.</advice>
    <praise>
      Guarded. If Black captures on e1, f2 captures back, and Black has gained nothing.
    </praise>
  </lesson>

  <lesson position="b...../....../....wb/.w...b/....w./...... w" part="strategy"
          id="crossing" goal="threat" solution="b3-c3">
    <title>Use a crossing</title>
    <task>
      Where a circuit crosses itself, a piece can attack without being attacked. Make a threat, and
      leave Black no capture.
    </task>
    <hint>The red circuit crosses itself at c3, c4, d3 and d4.</hint>
    <advice>Look for a route that passes through its own starting point.</advice>
    <praise>
      From c3 you can round the loop, pass c3 again and capture on f3. That piece meets yours before
      any loop, so it cannot strike back.
    </praise>
  </lesson>

  <lesson position=".b..bb/....../....../.....b/.w..ww/.w.... w" part="strategy"
          id="open-route" goal="gain" solution="b1-a1" line="b6-a6 b2xe6">
    <title>Open a route</title>
    <task>
      One of your own pieces blocks a route. Move it out of the way, to a safe point, and win a
      piece.
    </task>
    <hint>Your piece on b2 would like to round the small loop, but b1 is in its way.</hint>
    <advice>The piece that steps need not be the one that attacks.</advice>
    <praise>
      The step opened the route from b2 to b6. When that piece ran, the route went on to e6.
    </praise>
  </lesson>

  <lesson position="....bb/.....b/.....w/.....w/....../...w.. w" part="strategy"
          id="double-threat" goal="gain" solution="f4-e5" line="e6-d6 e5xf5">
    <title>The double threat</title>
    <task>
      Black can move only one piece a turn. Find the step that wins a piece by threatening two at
      once.
    </task>
    <hint>
      The pieces on e6 and f5 are at the two ends of one loop. Go to where their lines cross.
    </hint>
    <advice>Black can answer one threat, but not two.</advice>
    <praise>From e5 you threatened both e6 and f5. Black saved one, and you took the other.</praise>
  </lesson>

  <lesson position="..bb../....../.b.w../w.w.../....../...w.. w 76" part="strategy"
          id="for-the-count" goal="count" solution="d4-d3">
    <title>Play for the count</title>
    <task>
      You lead by four to three, and 38 of the 40 moves have gone. Find the step that keeps Black
      from capturing until the count.
    </task>
    <hint>Your piece on d4 is under attack. Shelter it between your own pieces.</hint>
    <advice>When you are ahead, you need no capture, only shelter.</advice>
    <praise>
      Black cannot force a capture in two moves, so the count is yours. When you lead, every quiet
      move brings the win closer.
    </praise>
  </lesson>

  <lesson position="b.bb.b/....../...w../....../....../w....w w 78" part="strategy"
          id="against-the-count" goal="prolong" solution="d4xd6" line="c6xd6">
    <title>Play against the count</title>
    <task>You trail by three to four, and 39 of the 40 moves have gone. Keep the game alive.</task>
    <hint>Any capture starts the 40 moves again, even one that is only a trade.</hint>
    <advice>When you are behind, playing safe loses.</advice>
    <praise>
      Only a trade, but it starts the 40 moves again, where any step would have lost. When you are
      behind, capture before the count comes.
    </praise>
  </lesson>
</rulebook>
