<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/games/surakarta/api">
    <file compressed="true">openapi.json</file>
  </gresource>
</gresources>
