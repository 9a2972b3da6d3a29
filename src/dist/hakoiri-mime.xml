<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-hakoiri-game">
    <comment>Hakoiri Musume saved game</comment>
    <comment xml:lang="pt_BR">Jogo salvo do Hakoiri Musume</comment>
    <sub-class-of type="text/plain"/>
    <icon name="hakoiri"/>
    <glob pattern="*.hakoiri"/>
    <magic>
      <match type="string" offset="0" value="hakoiri game "/>
    </magic>
  </mime-type>
</mime-info>
