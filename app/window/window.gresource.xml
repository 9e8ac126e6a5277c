<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/games/surakarta/Surakarta">
    <file>style.css</file>
    <file preprocess="xml-stripblanks">game-picker.ui</file>
    <file preprocess="xml-stripblanks">history/history-row.ui</file>
    <file preprocess="xml-stripblanks">history/history-view.ui</file>
    <file preprocess="xml-stripblanks">new-game-dialog.ui</file>
    <file preprocess="xml-stripblanks">online/network-page.ui</file>
    <file preprocess="xml-stripblanks">online/seat-panel.ui</file>
    <file preprocess="xml-stripblanks">play/play-view.ui</file>
    <file preprocess="xml-stripblanks">play/player-card.ui</file>
    <file preprocess="xml-stripblanks">preferences.ui</file>
    <file preprocess="xml-stripblanks">shell.ui</file>
  </gresource>
  <gresource prefix="/games/surakarta/Surakarta/icons/scalable/apps">
    <file>games.surakarta.Surakarta.svg</file>
    <file>games.surakarta.Surakarta-symbolic.svg</file>
    <file alias="learn-symbolic.svg">icons/learn-symbolic.svg</file>
  </gresource>
</gresources>
