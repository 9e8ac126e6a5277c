<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/games/surakarta/Surakarta">
    <file>style.css</file>
    <file>learn/learn.css</file>
    <file>study/study.css</file>
    <file preprocess="xml-stripblanks">navigation.ui</file>
    <file preprocess="xml-stripblanks">dialogs/new-game-dialog.ui</file>
    <file preprocess="xml-stripblanks">files/game-picker.ui</file>
    <file preprocess="xml-stripblanks">history/history-row.ui</file>
    <file preprocess="xml-stripblanks">history/history-list.ui</file>
    <file preprocess="xml-stripblanks">history/progress-page.ui</file>
    <file preprocess="xml-stripblanks">learn/exercise-view.ui</file>
    <file preprocess="xml-stripblanks">learn/rules-page.ui</file>
    <file preprocess="xml-stripblanks">online/join-dialog.ui</file>
    <file preprocess="xml-stripblanks">online/nearby-list.ui</file>
    <file preprocess="xml-stripblanks">online/network-preferences.ui</file>
    <file preprocess="xml-stripblanks">online/empty-seat-panel.ui</file>
    <file preprocess="xml-stripblanks">play/play-view.ui</file>
    <file preprocess="xml-stripblanks">play/player-card.ui</file>
    <file preprocess="xml-stripblanks">study/engine-panel.ui</file>
    <file preprocess="xml-stripblanks">study/setup-panel.ui</file>
    <file preprocess="xml-stripblanks">study/study-view.ui</file>
    <file preprocess="xml-stripblanks">widgets/menus.ui</file>
  </gresource>
  <gresource prefix="/games/surakarta/Surakarta/icons/scalable/apps">
    <file>games.surakarta.Surakarta.svg</file>
    <file>games.surakarta.Surakarta-symbolic.svg</file>
    <file alias="learn-symbolic.svg">icons/learn-symbolic.svg</file>
    <file alias="loop-symbolic.svg">games.surakarta.Surakarta-symbolic.svg</file>
  </gresource>
  <!-- The same at the sizes that start-up needs, since reading any SVG loads librsvg. Each is made by
       gdk-pixbuf-thumbnailer, a symbolic one with its fill set to black; GTK 4.8 misses that if its
       name has a dot. -->
  <gresource prefix="/games/surakarta/Surakarta/icons">
    <file alias="16x16/apps/loop-symbolic.symbolic.png">icons/loop-symbolic.symbolic.png</file>
    <file alias="16x16/apps/learn-symbolic.symbolic.png">icons/learn-symbolic.symbolic.png</file>
    <file alias="48x48/apps/games.surakarta.Surakarta.png">icons/games.surakarta.Surakarta.png</file>
  </gresource>
</gresources>
