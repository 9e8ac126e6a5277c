<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/games/surakarta/api">
    <file compressed="true">examples/bot.py</file>
    <file compressed="true">openapi.json</file>
    <file compressed="true" alias="kit/surakarta.py">python/surakarta.py</file>
    <file compressed="true" alias="kit/alphabeta.py">examples/alphabeta.py</file>
    <file compressed="true" alias="kit/montecarlo.py">examples/montecarlo.py</file>
  </gresource>
</gresources>
