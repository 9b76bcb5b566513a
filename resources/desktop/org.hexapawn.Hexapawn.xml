<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-hexapawn-brain">
    <comment>Hexapawn brain</comment>
    <comment xml:lang="de">Hexapawn-Gehirn</comment>
    <comment xml:lang="es">Cerebro de Hexapawn</comment>
    <comment xml:lang="fr">Cerveau Hexapawn</comment>
    <sub-class-of type="application/json"/>
    <icon name="org.hexapawn.Hexapawn"/>
    <glob pattern="*.hexapawn"/>
  </mime-type>
</mime-info>
