<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.hexapawn.Hexapawn</id>
  <metadata_license>CC0-1.0</metadata_license>
  <name>Hexapawn</name>
  <summary>Play against 24 matchboxes and watch them learn</summary>
  <summary xml:lang="de">Spiele gegen 24 Streichholzschachteln und sieh zu, wie sie lernen</summary>
  <summary xml:lang="es">Juega contra 24 cajas de cerillas y mira cómo aprenden</summary>
  <summary xml:lang="fr">Joue contre 24 boîtes d'allumettes et regarde-les apprendre</summary>
  <developer_name>Hexapawn developers</developer_name>
  <description>
    <p>
      Hexapawn is a game of three pawns a side. Your opponent is Martin Gardner's machine of 24
      matchboxes, which moves by drawing a bead. Whenever you win it gives up a bead, until it
      cannot be beaten. It comes with a coach, a learning curve, experiments and a printable kit,
      and also learns Nim and noughts and crosses. Three lessons lead from the boxes to today's AI.
    </p>
    <p xml:lang="de">
      Hexapawn ist ein Spiel mit drei Bauern pro Seite. Dein Gegner ist Martin Gardners Maschine aus
      24 Streichholzschachteln, die für jeden Zug eine Perle zieht. Wenn du gewinnst, gibt sie eine
      Perle ab, bis sie unschlagbar ist. Dazu gibt es einen Trainer, eine Lernkurve, Experimente und
      einen Bastelbogen. Sie lernt auch Nim und Tic-Tac-Toe. Drei Schulstunden führen von den
      Schachteln zur heutigen KI.
    </p>
    <p xml:lang="es">
      Hexapawn es un juego de tres peones por bando. Tu rival es la máquina de 24 cajas de cerillas
      de Martin Gardner, que mueve sacando una bolita. Cada vez que ganas pierde una bolita, hasta
      que es invencible. Trae un entrenador, una curva de aprendizaje, experimentos y un kit para
      imprimir, y aprende también Nim y tres en raya. Tres lecciones llevan de las cajas a la IA de hoy.
    </p>
    <p xml:lang="fr">
      Hexapawn se joue avec trois pions par camp. Ton adversaire est la machine de Martin Gardner,
      faite de 24 boîtes d'allumettes, qui joue en tirant une perle. À chacune de tes victoires, elle
      perd une perle, jusqu'à devenir imbattable. Elle a un entraîneur, une courbe d'apprentissage,
      des expériences et un kit à imprimer, et apprend aussi le Nim et le morpion. Trois leçons
      mènent des boîtes à l'IA d'aujourd'hui.
    </p>
  </description>
  <launchable type="desktop-id">org.hexapawn.Hexapawn.desktop</launchable>
  <provides>
    <binary>hexapawn</binary>
    <binary>hexapawn-cli</binary>
    <mediatype>application/x-hexapawn-brain</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="1.3.0" date="2026-12-29"/>
    <release version="1.2.0" date="2026-12-25"/>
    <release version="1.1.0" date="2026-12-25"/>
    <release version="1.0.0" date="2026-12-25"/>
  </releases>
</component>
