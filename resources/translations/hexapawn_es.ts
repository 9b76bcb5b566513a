<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name>Answer</name>
    <message>
        <source>over %1</source>
        <translation>más de %1</translation>
    </message>
    <message>
        <source>Most machines did not become unbeatable in this run.</source>
        <translation>La mayoría de las máquinas no llegó a ser invencible en esta prueba.</translation>
    </message>
    <message>
        <source>Unbeatable in %1.</source>
        <translation>Invencible en %1.</translation>
    </message>
    <message>
        <source>Out of beads: %1 of the machines.</source>
        <translation>Sin bolitas: %1 de las máquinas.</translation>
    </message>
    <message>
        <source>Most often out of beads: %1.</source>
        <translation>Se queda sin bolitas más a menudo: %1.</translation>
    </message>
    <message>
        <source>About equally fast: %1.</source>
        <translation>Casi igual de rápido: %1.</translation>
    </message>
    <message>
        <source>Fastest: %1. Unbeatable in only %2.</source>
        <translation>Lo más rápido: %1. Invencible en solo %2.</translation>
    </message>
    <message>
        <source>Games until half of %1 new machines are unbeatable. Shorter is faster.</source>
        <translation>Partidas hasta que la mitad de %1 máquinas nuevas es invencible. Más corto es más rápido.</translation>
    </message>
    <message>
        <source>Of %1 new machines, those that ran out of beads in %2.</source>
        <translation>De %1 máquinas nuevas, las que se quedaron sin bolitas en %2.</translation>
    </message>
    <message>
        <source>%1 so far</source>
        <translation>%1 por ahora</translation>
    </message>
</context>
<context>
    <name>Arguments</name>
    <message>
        <source>unexpected argument %1</source>
        <translation>argumento inesperado %1</translation>
    </message>
    <message>
        <source>--%1 is needed, with a value</source>
        <translation>hace falta --%1, con un valor</translation>
    </message>
    <message>
        <source>%1 is not a whole number from %2 to %3</source>
        <translation>%1 no es un número entero de %2 a %3</translation>
    </message>
    <message>
        <source>standard output cannot be written</source>
        <translation>no se puede escribir en la salida estándar</translation>
    </message>
    <message>
        <source>Try &quot;%1 --help&quot;.</source>
        <translation>Prueba con &quot;%1 --help&quot;.</translation>
    </message>
</context>
<context>
    <name>AudioWords</name>
    <message>
        <source>Turn the so&amp;und on</source>
        <translation>Activar el &amp;sonido</translation>
    </message>
    <message>
        <source>M&amp;ute the sound</source>
        <translation>&amp;Silenciar</translation>
    </message>
    <message>
        <source>Muted</source>
        <translation>Silencio</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Sonido</translation>
    </message>
    <message>
        <source>No so&amp;und device</source>
        <translation>Sin dispositivo de &amp;sonido</translation>
    </message>
    <message>
        <source>No sound</source>
        <translation>Sin sonido</translation>
    </message>
    <message>
        <source>Read aloud</source>
        <translation>Leer en voz alta</translation>
    </message>
    <message>
        <source>No voice for this language is installed</source>
        <translation>No hay ninguna voz instalada para este idioma</translation>
    </message>
</context>
<context>
    <name>Background</name>
    <message>
        <source>The game and the matchboxes</source>
        <translation>El juego y las cajas de cerillas</translation>
    </message>
    <message>
        <source>A position is where all the pawns stand. The machine has a box for each of its positions, and in it a bead for each move. It picks a bead by chance, and after a loss gives up the bead that was to blame.</source>
        <translation>Una posición es la colocación de todos los peones. La máquina tiene una caja por cada posición suya, y en ella una bolita por jugada. Saca una bolita al azar y, si pierde, quita la que tuvo la culpa.</translation>
    </message>
    <message>
        <source>Each flag beside the robot is a way to beat it: a whole game that you can still win. A “beginner” is random play, and an “expert” is the best play there is.</source>
        <translation>Cada banderín junto al robot es un camino para ganarle: una partida entera que aún puedes ganar. Un «principiante» juega al azar, y un «experto» juega lo mejor posible.</translation>
    </message>
    <message>
        <source>The pupils&apos; devices</source>
        <translation>Los dispositivos de los alumnos</translation>
    </message>
    <message>
        <source>Each device needs Hexapawn: this program, or the file hexapawn.html in a browser. If that file is on the web, send each step&apos;s “Link for pupils”. If not, pupils open Game &gt; Lessons about AI, and press the same “Set up” as you.</source>
        <translation>Cada dispositivo necesita Hexapawn: este programa, o el archivo hexapawn.html en un navegador. Si ese archivo está en la web, envía el «Enlace para alumnos» de cada paso. Si no, los alumnos abren Juego &gt; Lecciones sobre IA y pulsan el mismo «Preparar» que tú.</translation>
    </message>
    <message>
        <source>no dial turns</source>
        <translation>ningún dial gira</translation>
    </message>
    <message>
        <source>The dials</source>
        <translation>Los diales</translation>
    </message>
    <message>
        <source>A clue is something that a move does, and each clue has a dial. A move&apos;s score is the sum of its clues&apos; dials. The machine plays the highest score.</source>
        <translation>Una señal es algo que hace una jugada, y cada señal tiene un dial. Los puntos de una jugada son la suma de los diales de sus señales. La máquina elige la jugada con más puntos.</translation>
    </message>
    <message>
        <source>After a loss, each clue of the winner&apos;s moves goes up by 1, and each clue of the machine&apos;s moves down by 1. A clue does not count where every possible move had it. Here White wins:</source>
        <translation>Tras una derrota, cada señal de las jugadas del ganador sube 1, y cada señal de las de la máquina baja 1. Una señal no cuenta si la tenían todas las jugadas posibles. Aquí ganan las Blancas:</translation>
    </message>
    <message>
        <source>Ask whoever gave you Hexapawn for that file.</source>
        <translation>Pide ese archivo a quien te dio Hexapawn.</translation>
    </message>
</context>
<context>
    <name>BeadStory</name>
    <message>
        <source>taken away</source>
        <translation>quitada</translation>
    </message>
    <message>
        <source>%1 chance</source>
        <translation>%1 de probabilidad</translation>
    </message>
    <message>
        <source>A losing move: whatever it tries next, you can win.</source>
        <translation>Jugada perdedora: haga lo que haga después, puedes ganar.</translation>
    </message>
    <message>
        <source>A winning move: whatever you try next, it can win.</source>
        <translation>Jugada ganadora: hagas lo que hagas después, puede ganarte.</translation>
    </message>
    <message>
        <source>Never drawn.</source>
        <translation>Nunca ha salido.</translation>
    </message>
    <message numerus="yes">
        <source>Drawn %Ln time(s).</source>
        <translation>
            <numerusform>Ha salido %Ln vez.</numerusform>
            <numerusform>Ha salido %Ln veces.</numerusform>
        </translation>
    </message>
    <message>
        <source>Wins have earned it %1.</source>
        <translation>Las victorias le han dado %1.</translation>
    </message>
    <message>
        <source>Defeats have cost it %1, last in game %2.</source>
        <translation>Las derrotas le han costado %1; la última fue en la partida %2.</translation>
    </message>
    <message>
        <source>It went when the machine lost game %1.</source>
        <translation>Se fue cuando la máquina perdió la partida %1.</translation>
    </message>
    <message>
        <source>After it, box %1 had only one bead: no choice, so no blame.</source>
        <translation>Después, la caja %1 solo tenía una bolita: sin elección no hay culpa.</translation>
    </message>
    <message>
        <source>Wins and draws have earned it %1.</source>
        <translation>Las victorias y los empates le han dado %1.</translation>
    </message>
    <message>
        <source>With perfect play, nobody wins.</source>
        <translation>Con juego perfecto, nadie gana.</translation>
    </message>
</context>
<context>
    <name>Brain</name>
    <message>
        <source>This brain has played 100,000 games, which is the limit.</source>
        <translation>Este cerebro ha jugado 100&#xa0;000 partidas, que es el límite.</translation>
    </message>
    <message>
        <source>All of the machine&apos;s first boxes are empty, so it can only resign.</source>
        <translation>Todas las primeras cajas de la máquina están vacías, así que solo puede rendirse.</translation>
    </message>
</context>
<context>
    <name>BrainFile</name>
    <message>
        <source>%1 is not 16 hexadecimal digits</source>
        <translation>%1 no consta de 16 dígitos hexadecimales</translation>
    </message>
    <message>
        <source>%1 is not a legal move for this box</source>
        <translation>%1 no es una jugada válida para esta caja</translation>
    </message>
    <message>
        <source>the count is %1, which contradicts the games: they leave %2</source>
        <translation>la cantidad es %1, lo que contradice las partidas: estas dejan %2</translation>
    </message>
    <message>
        <source>unknown box %1</source>
        <translation>caja desconocida %1</translation>
    </message>
    <message>
        <source>box %1 (%2)</source>
        <translation>caja %1 (%2)</translation>
    </message>
    <message>
        <source>the dial stands at %1, which contradicts the games: they leave it at %2</source>
        <translation>el dial está en %1, lo que contradice las partidas: lo dejan en %2</translation>
    </message>
</context>
<context>
    <name>Challenge</name>
    <message>
        <source>Again, in fewer games</source>
        <translation>Otra vez, en menos partidas</translation>
    </message>
    <message>
        <source>Swap sides and win its way</source>
        <translation>Cambia de bando y gana igual</translation>
    </message>
    <message>
        <source>Print the real thing</source>
        <translation>Imprime la máquina de verdad</translation>
    </message>
    <message>
        <source>Do it in under %1!</source>
        <translation>¡Hazlo en menos de %1!</translation>
    </message>
    <message>
        <source>Now you are %1.</source>
        <translation>Ahora juegas como %1.</translation>
    </message>
    <message>
        <source>Teach it a bigger game</source>
        <translation>Enséñale un juego más grande</translation>
    </message>
    <message>
        <source>Win the way that I did!</source>
        <translation>¡Gana como gané yo!</translation>
    </message>
    <message>
        <source>Teach me!</source>
        <translation>¡Enséñame!</translation>
    </message>
    <message>
        <source>Invent a game</source>
        <translation>Inventa un juego</translation>
    </message>
    <message>
        <source>Meet the dial robot</source>
        <translation>Conoce al robot de diales</translation>
    </message>
    <message>
        <source>I have no boxes, only dials.</source>
        <translation>No tengo cajas, solo diales.</translation>
    </message>
</context>
<context>
    <name>ClassCommands</name>
    <message>
        <source>the group “%1” has changed or left the class meanwhile</source>
        <translation>mientras tanto, el grupo «%1» ha cambiado o ha dejado la clase</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Grupo</translation>
    </message>
    <message>
        <source>The group&apos;s name:</source>
        <translation>Nombre del grupo:</translation>
    </message>
    <message>
        <source>Add files to the class</source>
        <translation>Añadir archivos a la clase</translation>
    </message>
    <message>
        <source>“%1” could not be added.</source>
        <translation>No se pudo añadir «%1».</translation>
    </message>
    <message>
        <source>The class was left as it is.</source>
        <translation>La clase se queda como estaba.</translation>
    </message>
    <message>
        <source>Delete “%1”? Its games will be under File &gt; Recover.</source>
        <translation>¿Eliminar «%1»? Sus partidas quedarán en Archivo &gt; Recuperar.</translation>
    </message>
    <message>
        <source>The class could not be deleted.</source>
        <translation>No se pudo eliminar la clase.</translation>
    </message>
</context>
<context>
    <name>ClassFigures</name>
    <message>
        <source>The whole class</source>
        <translation>Toda la clase</translation>
    </message>
    <message numerus="yes">
        <source>%Ln way(s) left</source>
        <translation>
            <numerusform>queda %Ln camino</numerusform>
            <numerusform>quedan %Ln caminos</numerusform>
        </translation>
    </message>
    <message>
        <source>loses %1 at worst</source>
        <translation>pierde %1 como mucho</translation>
    </message>
    <message>
        <source>Together: %1.</source>
        <translation>Juntos: %1.</translation>
    </message>
    <message>
        <source>Press Pool to teach one machine from all groups&apos; games.</source>
        <translation>Pulsa Juntar para que una máquina aprenda de las partidas de todos los grupos.</translation>
    </message>
    <message>
        <source>%1 groups</source>
        <translation>%1 grupos</translation>
    </message>
    <message numerus="yes">
        <source>unbeatable after %Ln game(s)</source>
        <translation>
            <numerusform>invencible tras %Ln partida</numerusform>
            <numerusform>invencible tras %Ln partidas</numerusform>
        </translation>
    </message>
    <message>
        <source>Together, the class learned faster than any group.</source>
        <translation>Unida, la clase aprendió más rápido que cualquier grupo.</translation>
    </message>
    <message numerus="yes">
        <source>Together: unbeatable after %Ln game(s) each.</source>
        <translation>
            <numerusform>Juntos: invencible tras %Ln partida por grupo.</numerusform>
            <numerusform>Juntos: invencible tras %Ln partidas por grupo.</numerusform>
        </translation>
    </message>
    <message>
        <source>Best alone: %1, %2.</source>
        <translation>Mejor por separado: %1, %2.</translation>
    </message>
</context>
<context>
    <name>ClassFile</name>
    <message>
        <source>group %1</source>
        <translation>grupo %1</translation>
    </message>
    <message>
        <source>a class&apos;s name has at most %1 letters</source>
        <translation>el nombre de una clase tiene como máximo %1 letras</translation>
    </message>
    <message>
        <source>%1 is not a date such as 2026-03-31</source>
        <translation>%1 no es una fecha como 2026-03-31</translation>
    </message>
    <message>
        <source>%1 is not a number of up to 16 hexadecimal digits</source>
        <translation>%1 no es un número de hasta 16 dígitos hexadecimales</translation>
    </message>
</context>
<context>
    <name>Classroom</name>
    <message>
        <source>Group %1</source>
        <translation>Grupo %1</translation>
    </message>
    <message>
        <source>a class holds at most %1 groups</source>
        <translation>una clase admite como máximo %1 grupos</translation>
    </message>
    <message>
        <source>a class holds at most 100,000 games in all</source>
        <translation>una clase admite como máximo 100&#xa0;000 partidas en total</translation>
    </message>
    <message>
        <source>this machine is of another kind than those of the class: its game, side, learner, boxes or rule differ. Edit &gt; New class starts a class for another kind</source>
        <translation>esta máquina es de otro tipo que las de la clase: cambian el juego, el bando, la forma de aprender, las cajas o la regla. Editar &gt; Nueva clase empieza una clase para otro tipo</translation>
    </message>
</context>
<context>
    <name>CurvePainter</name>
    <message>
        <source>unbeatable after game %1</source>
        <translation>invencible tras la partida %1</translation>
    </message>
    <message>
        <source>A new machine</source>
        <translation>Una máquina nueva</translation>
    </message>
    <message>
        <source>Game %1: the machine won</source>
        <translation>Partida %1: la máquina ganó</translation>
    </message>
    <message>
        <source>Game %1: the machine lost</source>
        <translation>Partida %1: la máquina perdió</translation>
    </message>
    <message>
        <source>Its chance of winning the next:</source>
        <translation>Probabilidad de ganar la siguiente:</translation>
    </message>
    <message>
        <source>%1 against random play</source>
        <translation>%1 contra el juego al azar</translation>
    </message>
    <message>
        <source>%1 against best play</source>
        <translation>%1 contra el mejor juego</translation>
    </message>
    <message>
        <source>Game %1: a draw</source>
        <translation>Partida %1: empate</translation>
    </message>
    <message>
        <source>Its chance of not losing the next:</source>
        <translation>Probabilidad de no perder la siguiente:</translation>
    </message>
    <message>
        <source>%1 (helped)</source>
        <translation>%1 (con ayuda)</translation>
    </message>
</context>
<context>
    <name>DialCaptions</name>
    <message>
        <source>I play the move with the highest score!</source>
        <translation>¡Elijo la jugada con más puntos!</translation>
    </message>
    <message>
        <source>I have only one move.</source>
        <translation>Solo tengo una jugada.</translation>
    </message>
    <message>
        <source>My best scores are equal. Chance decides!</source>
        <translation>Empate a puntos. ¡Decide el azar!</translation>
    </message>
    <message>
        <source>“%1” goes up by %2.</source>
        <translation>«%1» sube %2.</translation>
    </message>
    <message>
        <source>“%1” goes down by %2.</source>
        <translation>«%1» baja %2.</translation>
    </message>
    <message>
        <source>Learning is paused, so my dials stay.</source>
        <translation>Aprendizaje en pausa: mis diales no cambian.</translation>
    </message>
    <message>
        <source>No dial turns. My clues cannot tell why!</source>
        <translation>Ningún dial gira. ¡Mis señales no lo explican!</translation>
    </message>
    <message>
        <source>Oops, I undid a lesson. Flags came back!</source>
        <translation>¡Uy, olvidé algo! Volvieron banderines.</translation>
    </message>
    <message>
        <source>Now I will play more like you.</source>
        <translation>Ahora jugaré más como tú.</translation>
    </message>
    <message>
        <source>My dials stay as they are.</source>
        <translation>Mis diales se quedan igual.</translation>
    </message>
    <message>
        <source>Just as many ways to beat me.</source>
        <translation>Quedan tantos caminos como antes.</translation>
    </message>
    <message>
        <source>“%1” is at %2.</source>
        <translation>«%1» está en %2.</translation>
    </message>
    <message>
        <source>These dials make me unbeatable!</source>
        <translation>¡Con estos diales soy invencible!</translation>
    </message>
    <message>
        <source>Good turn! Flags fell.</source>
        <translation>¡Buen giro! Cayeron banderines.</translation>
    </message>
    <message>
        <source>Oops! Flags came back.</source>
        <translation>¡Uy! Volvieron banderines.</translation>
    </message>
    <message>
        <source>New dials need a new game.</source>
        <translation>Diales nuevos, partida nueva.</translation>
    </message>
</context>
<context>
    <name>DialsJson</name>
    <message>
        <source>%1 is not a number of games</source>
        <translation>%1 no es un número de partidas</translation>
    </message>
    <message>
        <source>the dials are turned after game %1, but the games end with game %2</source>
        <translation>los diales se giran tras la partida %1, pero la última partida es la %2</translation>
    </message>
</context>
<context>
    <name>Disk</name>
    <message>
        <source>there is no such file</source>
        <translation>ese archivo no existe</translation>
    </message>
    <message>
        <source>this is a folder, not a file</source>
        <translation>es una carpeta, no un archivo</translation>
    </message>
    <message>
        <source>the file cannot be read (%1)</source>
        <translation>no se puede leer el archivo (%1)</translation>
    </message>
    <message>
        <source>the folder cannot be created (%1)</source>
        <translation>no se puede crear la carpeta (%1)</translation>
    </message>
    <message>
        <source>this is a folder or a device, not a file</source>
        <translation>es una carpeta o un dispositivo, no un archivo</translation>
    </message>
    <message>
        <source>its folder does not exist</source>
        <translation>su carpeta no existe</translation>
    </message>
    <message>
        <source>the file is read-only</source>
        <translation>el archivo es de solo lectura</translation>
    </message>
    <message>
        <source>the file cannot be written (%1)</source>
        <translation>no se puede escribir el archivo (%1)</translation>
    </message>
    <message>
        <source>the disk is full</source>
        <translation>el disco está lleno</translation>
    </message>
    <message>
        <source>the disk is full or no longer there</source>
        <translation>el disco está lleno o ya no está conectado</translation>
    </message>
    <message>
        <source>another program has the file open; close it there and try again</source>
        <translation>otro programa tiene abierto el archivo; ciérralo allí y vuelve a intentarlo</translation>
    </message>
</context>
<context>
    <name>DocumentFile</name>
    <message>
        <source>the file is empty</source>
        <translation>el archivo está vacío</translation>
    </message>
    <message>
        <source>the file must start with {, but %1 stands before that; delete that text</source>
        <translation>el archivo debe empezar por {, pero antes aparece %1; borra ese texto</translation>
    </message>
    <message>
        <source>this is not a Hexapawn brain, duel or class: it starts with %1</source>
        <translation>esto no es un cerebro, un duelo ni una clase de Hexapawn: empieza por %1</translation>
    </message>
    <message>
        <source>this is not a Hexapawn brain, duel or class: its &quot;format&quot; is not &quot;%1&quot;, &quot;%2&quot; or &quot;%3&quot;</source>
        <translation>esto no es un cerebro, un duelo ni una clase de Hexapawn: su &quot;format&quot; no es &quot;%1&quot;, &quot;%2&quot; ni &quot;%3&quot;</translation>
    </message>
    <message>
        <source>this file has format version %1 and needs a newer Hexapawn; this one reads up to version %2</source>
        <translation>este archivo tiene la versión de formato %1 y necesita un Hexapawn más reciente; este lee hasta la versión %2</translation>
    </message>
    <message>
        <source>a brain</source>
        <translation>un cerebro</translation>
    </message>
    <message>
        <source>a duel</source>
        <translation>un duelo</translation>
    </message>
    <message>
        <source>a class</source>
        <translation>una clase</translation>
    </message>
    <message>
        <source>the file holds %1, and %2 is needed here</source>
        <translation>el archivo contiene %1, y aquí hace falta %2</translation>
    </message>
</context>
<context>
    <name>DuelFile</name>
    <message>
        <source>this machine is made for another side or another game</source>
        <translation>esta máquina está hecha para otro bando u otro juego</translation>
    </message>
    <message>
        <source>the second machine cannot have played game %1</source>
        <translation>la segunda máquina no puede haber jugado la partida %1</translation>
    </message>
</context>
<context>
    <name>Family</name>
    <message>
        <source>a game&apos;s name has at most %1 letters</source>
        <translation>el nombre de un juego tiene como máximo %1 letras</translation>
    </message>
    <message>
        <source>give %1 or %2, not both</source>
        <translation>indica %1 o %2, pero no ambos</translation>
    </message>
</context>
<context>
    <name>FileCommands</name>
    <message>
        <source>Open a brain</source>
        <translation>Abrir un cerebro</translation>
    </message>
    <message>
        <source>Save the brain</source>
        <translation>Guardar el cerebro</translation>
    </message>
    <message>
        <source>brain</source>
        <translation>cerebro</translation>
    </message>
    <message>
        <source>Brain recovered</source>
        <translation>Cerebro recuperado</translation>
    </message>
    <message>
        <source>Brain opened</source>
        <translation>Cerebro abierto</translation>
    </message>
    <message>
        <source>Brain saved</source>
        <translation>Cerebro guardado</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Your old brain is under File &gt; Recover.</source>
        <translation>El cerebro anterior está en Archivo &gt; Recuperar.</translation>
    </message>
    <message>
        <source>Duel saved</source>
        <translation>Duelo guardado</translation>
    </message>
    <message>
        <source>The file&apos;s other games are under File &gt; Recover.</source>
        <translation>Las otras partidas del archivo están en Archivo &gt; Recuperar.</translation>
    </message>
    <message>
        <source>“%1” is saved. What the file held before could not be read, and is kept, unchanged, as %2</source>
        <translation>Se ha guardado «%1». Lo que el archivo contenía antes no se pudo leer y se conserva, sin cambios, como %2</translation>
    </message>
    <message>
        <source>duel</source>
        <translation>duelo</translation>
    </message>
    <message>
        <source>class</source>
        <translation>clase</translation>
    </message>
    <message>
        <source>Save the duel</source>
        <translation>Guardar el duelo</translation>
    </message>
    <message>
        <source>Save the class</source>
        <translation>Guardar la clase</translation>
    </message>
    <message>
        <source>this machine plays the other side; open it there</source>
        <translation>esta máquina juega en el otro bando; ábrela allí</translation>
    </message>
    <message numerus="yes">
        <source>I have played %Ln game(s).</source>
        <translation>
            <numerusform>He jugado %Ln partida.</numerusform>
            <numerusform>He jugado %Ln partidas.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>FileLists</name>
    <message>
        <source>Open &amp;recent</source>
        <translation>Abrir &amp;reciente</translation>
    </message>
    <message>
        <source>No files yet</source>
        <translation>Aún no hay archivos</translation>
    </message>
    <message>
        <source>A class, put aside %1</source>
        <translation>Una clase, apartada el %1</translation>
    </message>
    <message>
        <source>%1, from a duel on %2</source>
        <translation>%1, de un duelo del %2</translation>
    </message>
    <message>
        <source>A duel with %1, put aside %2</source>
        <translation>Un duelo con %1, apartado el %2</translation>
    </message>
    <message>
        <source>A class with %1, put aside %2</source>
        <translation>Una clase con %1, apartada el %2</translation>
    </message>
    <message>
        <source>Reco&amp;ver</source>
        <translation>Rec&amp;uperar</translation>
    </message>
    <message>
        <source>Older brains and duels…</source>
        <translation>Cerebros y duelos más antiguos…</translation>
    </message>
    <message>
        <source>Older classes…</source>
        <translation>Clases más antiguas…</translation>
    </message>
    <message>
        <source>No unsaved games have been replaced</source>
        <translation>No se ha reemplazado ninguna partida sin guardar</translation>
    </message>
    <message>
        <source>A brain with %1, put aside %2</source>
        <translation>Un cerebro con %1, apartado el %2</translation>
    </message>
    <message>
        <source>Download the unreadable file of %1</source>
        <translation>Descargar el archivo ilegible del %1</translation>
    </message>
    <message>
        <source>an invented game</source>
        <translation>un juego inventado</translation>
    </message>
</context>
<context>
    <name>GameGraph</name>
    <message>
        <source>a position can come up with either side to move</source>
        <translation>una misma posición puede darse en el turno de cualquiera de los dos bandos</translation>
    </message>
    <message>
        <source>a position can come twice, so a game might never end</source>
        <translation>una posición puede repetirse, así que una partida podría no terminar nunca</translation>
    </message>
    <message>
        <source>The game has more than 65,535 positions, and real matchboxes for them would fill a room.</source>
        <translation>El juego tiene más de 65&#xa0;535 posiciones, y sus cajas de cerillas llenarían una habitación.</translation>
    </message>
    <message>
        <source>A position has more than %1 moves, and beads come in only %1 kinds.</source>
        <translation>Una posición tiene más de %1 jugadas, y solo hay %1 tipos de bolitas.</translation>
    </message>
    <message>
        <source>A game can last more than %1 turns.</source>
        <translation>Una partida puede durar más de %1 turnos.</translation>
    </message>
</context>
<context>
    <name>GameReport</name>
    <message>
        <source>Out of box %1 came %2: %3.</source>
        <translation>De la caja %1 salió %2: %3.</translation>
    </message>
    <message>
        <source>The other machine gives up.</source>
        <translation>La otra máquina se rinde.</translation>
    </message>
    <message>
        <source>This rule takes no bead away.</source>
        <translation>Esta regla no quita bolitas.</translation>
    </message>
    <message>
        <source>Every bead was alone, so none can go.</source>
        <translation>Cada bolita estaba sola: ninguna se va.</translation>
    </message>
    <message>
        <source>Box %3 keeps its only bead, so an earlier move is to blame: %1 leaves box %2.</source>
        <translation>La caja %3 conserva su única bolita; la culpa es de una jugada anterior: %1 deja la caja %2.</translation>
    </message>
    <message>
        <source>My box is empty, so I give up.</source>
        <translation>Mi caja está vacía. Me rindo.</translation>
    </message>
    <message>
        <source>Learning is paused, so my beads stay.</source>
        <translation>Aprendizaje en pausa: conservo mis bolitas.</translation>
    </message>
    <message>
        <source>I keep all my beads.</source>
        <translation>Conservo todas mis bolitas.</translation>
    </message>
    <message>
        <source>Every box that I used gains beads.</source>
        <translation>Cada caja que usé gana bolitas.</translation>
    </message>
    <message>
        <source>I drew no bead, so I lose none.</source>
        <translation>No saqué bolitas: no pierdo ninguna.</translation>
    </message>
    <message>
        <source>Every box that I used loses beads.</source>
        <translation>Cada caja que usé pierde bolitas.</translation>
    </message>
    <message>
        <source>That bead made me lose. Out it goes!</source>
        <translation>Esa bolita me hizo perder. ¡Fuera!</translation>
    </message>
    <message>
        <source>My last bead was alone. An earlier one goes!</source>
        <translation>Mi última bolita estaba sola. ¡Fuera una anterior!</translation>
    </message>
    <message>
        <source>My last move lost, so %1 leaves box %2.</source>
        <translation>Mi última jugada perdió: %1 deja la caja %2.</translation>
    </message>
    <message>
        <source>I was just lucky. I never plan.</source>
        <translation>Solo tuve suerte. Nunca hago planes.</translation>
    </message>
    <message>
        <source>That first move can&apos;t beat me any more.</source>
        <translation>Esa primera jugada ya no me gana.</translation>
    </message>
    <message>
        <source>One box is useless now. It shrinks!</source>
        <translation>Una caja ya no sirve. ¡Se achica!</translation>
    </message>
    <message>
        <source>%1 boxes are useless now. They shrink!</source>
        <translation>%1 cajas ya no sirven. ¡Se achican!</translation>
    </message>
</context>
<context>
    <name>GamesJson</name>
    <message>
        <source>%1 is not the next range of games from 1 to %2</source>
        <translation>%1 no es el siguiente intervalo de partidas de 1 a %2</translation>
    </message>
    <message>
        <source>the file holds %L1 games; the limit is 100,000</source>
        <translation>el archivo contiene %L1 partidas; el límite es 100&#xa0;000</translation>
    </message>
    <message>
        <source>game %1</source>
        <translation>partida %1</translation>
    </message>
    <message>
        <source>a robot&apos;s name has at most %1 letters</source>
        <translation>el nombre de un robot tiene como máximo %1 letras</translation>
    </message>
</context>
<context>
    <name>Generalising</name>
    <message>
        <source>In new positions the dials find a winning move %1 times in 100, and the boxes only %2.</source>
        <translation>En posiciones nuevas, los diales hallan una jugada ganadora %1 veces de 100, y las cajas solo %2.</translation>
    </message>
    <message>
        <source>A box that was never opened can only guess. Each pair of machines met about %1 positions that were new to both.</source>
        <translation>Una caja que nunca se abrió solo puede adivinar. Cada pareja de máquinas vio unas %1 posiciones nuevas para ambas.</translation>
    </message>
    <message>
        <source>Winning moves found in new positions</source>
        <translation>Jugadas ganadoras halladas en posiciones nuevas</translation>
    </message>
</context>
<context>
    <name>Help</name>
    <message>
        <source>How to play</source>
        <translation>Cómo se juega</translation>
    </message>
    <message>
        <source>The rules</source>
        <translation>Las reglas</translation>
    </message>
    <message>
        <source>How the machine learns</source>
        <translation>Cómo aprende la máquina</translation>
    </message>
    <message>
        <source>When it loses, the bead of its last move goes into the jar. If that is the only bead in its box, the move before is blamed instead.</source>
        <translation>Cuando pierde, la bolita de su última jugada va al frasco. Si es la única bolita de su caja, la culpa pasa a la jugada anterior.</translation>
    </message>
    <message>
        <source>Things to try</source>
        <translation>Cosas para probar</translation>
    </message>
    <message>
        <source>Click while the machine moves to skip ahead, or choose View &gt; Speed.</source>
        <translation>Haz clic mientras juega la máquina para adelantar, o elige Ver &gt; Velocidad.</translation>
    </message>
    <message>
        <source>In Game &gt; Hands-on mode you do the machine&apos;s work yourself. Space does the next chore.</source>
        <translation>En Juego &gt; Modo manual haces tú el trabajo de la máquina. La barra espaciadora hace el siguiente paso.</translation>
    </message>
    <message>
        <source>Your games are kept by themselves, and are back when you start the program again.</source>
        <translation>Tus partidas se guardan solas y siguen ahí cuando vuelves a abrir el programa.</translation>
    </message>
    <message>
        <source>About Hexapawn</source>
        <translation>Acerca de Hexapawn</translation>
    </message>
    <message>
        <source>Each flag is a game that you can still win. A box that no game can reach any more shuts and shrinks.</source>
        <translation>Cada banderín es una partida que todavía puedes ganar. Una caja a la que ya no llega ninguna partida se cierra y se achica.</translation>
    </message>
    <message>
        <source>Click a box or a bead in the jar to see why a bead went, and the learning curve to look back.</source>
        <translation>Haz clic en una caja o en una bolita del frasco para ver por qué se fue una bolita, y en la curva de aprendizaje para mirar atrás.</translation>
    </message>
    <message>
        <source>Map shows all games as a tree. Click a flag there to see that way to win.</source>
        <translation>El Mapa muestra todas las partidas como un árbol. Haz clic allí en un banderín para ver ese camino para ganar.</translation>
    </message>
    <message>
        <source>It finds the box whose label matches the board, shakes out a bead, and makes the move that has that bead&apos;s colour and shape.</source>
        <translation>Busca la caja cuya etiqueta coincide con el tablero, la agita, saca una bolita y hace la jugada que tiene el color y la forma de esa bolita.</translation>
    </message>
    <message>
        <source>Qt is copyright The Qt Company Ltd. and others, and is used under the GNU Lesser General Public License (LGPL), version 3. On Windows, the folder &quot;licences&quot; beside the program has that licence and says where Qt&apos;s source is.</source>
        <translation>Los derechos de autor de Qt son de The Qt Company Ltd. y otros. Qt se usa bajo la GNU Lesser General Public License (LGPL), versión 3. En Windows, la carpeta &quot;licences&quot;, junto al programa, contiene esa licencia e indica dónde está el código fuente de Qt.</translation>
    </message>
    <message>
        <source>Click a flag to hunt it: white arrows then show you that way to win.</source>
        <translation>Haz clic en un banderín para cazarlo: unas flechas blancas te mostrarán ese camino para ganar.</translation>
    </message>
    <message>
        <source>Click the robot to give it a name.</source>
        <translation>Haz clic en el robot para ponerle nombre.</translation>
    </message>
    <message>
        <source>The typeface Andika is copyright SIL International, and is used under the SIL Open Font License 1.1.</source>
        <translation>Los derechos de autor de la tipografía Andika son de SIL International. Se usa bajo la SIL Open Font License 1.1.</translation>
    </message>
    <message>
        <source>Qt is copyright The Qt Company Ltd. and others. Its part for browsers is under the GNU General Public License (GPL), version 3, and so is this page as a whole when it is handed on. Ask whoever gave you the page for its source. All that the page contains is listed below.</source>
        <translation>Los derechos de autor de Qt son de The Qt Company Ltd. y otros. Su parte para navegadores está bajo la GNU General Public License (GPL), versión 3, y también lo está esta página en su conjunto cuando se distribuye. Pide su código fuente a quien te dio la página. Abajo se enumera todo lo que contiene.</translation>
    </message>
    <message>
        <source>Point at a dial to light the moves that have its clue.</source>
        <translation>Apunta a un dial para iluminar las jugadas que tienen su señal.</translation>
    </message>
    <message>
        <source>Drag a dial, or click its minus or plus. Can you set the dials better than the machine learns to?</source>
        <translation>Arrastra un dial, o haz clic en su − o su +. ¿Puedes ajustar los diales mejor que la máquina?</translation>
    </message>
    <message>
        <source>Carry the dials to another board, and see how well they play there.</source>
        <translation>Lleva los diales a otro tablero y mira qué tal juegan allí.</translation>
    </message>
    <message>
        <source>Each flag is a game that you can still win. With dials, flags can come back.</source>
        <translation>Cada banderín es una partida que aún puedes ganar. Con diales, los banderines pueden volver.</translation>
    </message>
    <message>
        <source>The matchbox learning machine that Martin Gardner described in 1962, after Donald Michie&apos;s MENACE.

Made by the Hexapawn developers with Qt %1. The German, French and Spanish texts are model-translated.</source>
        <translation>La máquina de cajas de cerillas que aprende, descrita por Martin Gardner en 1962 a partir de MENACE, de Donald Michie.

Hecho por los desarrolladores de Hexapawn con Qt %1. Los textos en alemán, francés y español están traducidos por un modelo.</translation>
    </message>
</context>
<context>
    <name>Import</name>
    <message>
        <source>line %1</source>
        <translation>línea %1</translation>
    </message>
    <message>
        <source>The sheet names another bead. The rule takes one from box %1; check the real boxes.</source>
        <translation>La hoja indica otra bolita. La regla quita una de la caja %1; revisa las cajas de verdad.</translation>
    </message>
    <message>
        <source>The sheet names a bead, but the rule takes none; check the real boxes.</source>
        <translation>La hoja indica una bolita, pero la regla no quita ninguna; revisa las cajas de verdad.</translation>
    </message>
    <message>
        <source>It should have been taken out after game %1, which the machine had learned before.</source>
        <translation>Había que quitarla tras la partida %1, que la máquina ya había aprendido antes.</translation>
    </message>
    <message>
        <source>It should have been taken out after game %1 (%2).</source>
        <translation>Había que quitarla tras la partida %1 (%2).</translation>
    </message>
    <message>
        <source>skipped: %1</source>
        <translation>ignorada: %1</translation>
    </message>
    <message>
        <source>passed over: %1</source>
        <translation>descartada: %1</translation>
    </message>
    <message>
        <source>The game is on lines %1 to %2.</source>
        <translation>La partida está en las líneas %1 a %2.</translation>
    </message>
    <message>
        <source>There are no games here. Put each game on its own line.</source>
        <translation>Aquí no hay partidas. Pon cada partida en su propia línea.</translation>
    </message>
    <message>
        <source>The groups&apos; names cannot be read. Save the file as CSV UTF-8, or type the names again.</source>
        <translation>No se pueden leer los nombres de los grupos. Guarda el archivo como CSV UTF-8 o vuelve a escribir los nombres.</translation>
    </message>
    <message>
        <source>line %1 and %L2 more</source>
        <translation>línea %1 y %L2 más</translation>
    </message>
</context>
<context>
    <name>ImportSummary</name>
    <message numerus="yes">
        <source>%Ln game(s) to mend or leave out.</source>
        <translation>
            <numerusform>%Ln partida por corregir u omitir.</numerusform>
            <numerusform>%Ln partidas por corregir u omitir.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) with a note.</source>
        <translation>
            <numerusform>%Ln partida con una nota.</numerusform>
            <numerusform>%Ln partidas con una nota.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) left out.</source>
        <translation>
            <numerusform>%Ln partida omitida.</numerusform>
            <numerusform>%Ln partidas omitidas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln line(s) without a game skipped.</source>
        <translation>
            <numerusform>%Ln línea sin partida ignorada.</numerusform>
            <numerusform>%Ln líneas sin partida ignoradas.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Inquiries</name>
    <message>
        <source>Too many boxes</source>
        <translation>Demasiadas cajas</translation>
    </message>
    <message>
        <source>Remembering or generalising</source>
        <translation>Recordar o generalizar</translation>
    </message>
    <message>
        <source>It learns what it is shown</source>
        <translation>Aprende lo que se le muestra</translation>
    </message>
    <message>
        <source>Good is not perfect</source>
        <translation>Ser bueno no es ser perfecto</translation>
    </message>
    <message>
        <source>About %1</source>
        <translation>Unas %1</translation>
    </message>
    <message>
        <source>Three pawns a side need %1 boxes. How many do four need, on 4×4?</source>
        <translation>Con tres peones por bando hacen falta %1 cajas. ¿Y con cuatro, en 4×4?</translation>
    </message>
    <message>
        <source>Which machine plays better in a position that it has never seen?</source>
        <translation>¿Qué máquina juega mejor en una posición que nunca ha visto?</translation>
    </message>
    <message>
        <source>Thousands of boxes, one for each position.</source>
        <translation>Miles de cajas, una por posición.</translation>
    </message>
    <message>
        <source>A few dials for all positions.</source>
        <translation>Unos pocos diales para todas las posiciones.</translation>
    </message>
    <message>
        <source>The dials practise only against the middle pawn. How often do they lose if you start at the side?</source>
        <translation>Los diales solo practican contra el peón central. ¿Cuántas veces pierden si empiezas por un lado?</translation>
    </message>
    <message>
        <source>Hardly ever</source>
        <translation>Casi nunca</translation>
    </message>
    <message>
        <source>What they learned works everywhere.</source>
        <translation>Lo aprendido sirve siempre.</translation>
    </message>
    <message>
        <source>About half the time</source>
        <translation>La mitad de las veces</translation>
    </message>
    <message>
        <source>The practice hardly helps there.</source>
        <translation>Ahí la práctica apenas ayuda.</translation>
    </message>
    <message>
        <source>Nearly always</source>
        <translation>Casi siempre</translation>
    </message>
    <message>
        <source>The practice does harm there.</source>
        <translation>Ahí la práctica perjudica.</translation>
    </message>
    <message>
        <source>The dials practise %1 on 4×4. Can you still beat them?</source>
        <translation>Los diales practican %1 en 4×4. ¿Aún puedes ganarles?</translation>
    </message>
    <message>
        <source>No</source>
        <translation>No</translation>
    </message>
    <message>
        <source>So much practice makes them perfect.</source>
        <translation>Tanta práctica los hace perfectos.</translation>
    </message>
    <message>
        <source>Only with luck</source>
        <translation>Solo con suerte</translation>
    </message>
    <message>
        <source>Even an expert loses more often than not.</source>
        <translation>Hasta un experto pierde más de lo que gana.</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Sí</translation>
    </message>
    <message>
        <source>Whoever knows the way wins most games.</source>
        <translation>Quien conoce el camino suele ganar.</translation>
    </message>
</context>
<context>
    <name>Instructions</name>
    <message>
        <source>The game</source>
        <translation>El juego</translation>
    </message>
    <message>
        <source>The machine&apos;s turn</source>
        <translation>El turno de la máquina</translation>
    </message>
    <message>
        <source>Learning</source>
        <translation>Cómo aprende</translation>
    </message>
    <message>
        <source>Our games</source>
        <translation>Nuestras partidas</translation>
    </message>
    <message>
        <source>If the machine gives up, write the word resigns in place of its move.</source>
        <translation>Si la máquina se rinde, anota la palabra inglesa resigns como su jugada.</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Partida</translation>
    </message>
    <message>
        <source>e.g.</source>
        <translation>p. ej.</translation>
    </message>
    <message>
        <source>Group:</source>
        <translation>Grupo:</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Jugadas</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>Ganador</translation>
    </message>
    <message>
        <source>Bead taken</source>
        <translation>Bolita quitada</translation>
    </message>
    <message>
        <source>%1: build a machine that learns</source>
        <translation>%1: crea una máquina que aprende</translation>
    </message>
    <message>
        <source>Find the box whose label shows the board. Its number or turn narrows the search.</source>
        <translation>Busca la caja cuya etiqueta muestra el tablero. Su número o su turno te ayudan.</translation>
    </message>
    <message>
        <source>Shake it, and take out one counter without looking. The counters are its beads.</source>
        <translation>Agítala y saca una ficha sin mirar. Las fichas son sus bolitas.</translation>
    </message>
    <message>
        <source>Make the move that has that counter&apos;s colour and shape on the label. Leave the counter on its box until the game ends.</source>
        <translation>Haz la jugada que tiene el color y la forma de esa ficha en la etiqueta. Deja la ficha sobre su caja hasta el final de la partida.</translation>
    </message>
    <message>
        <source>%1: build %2, who learns</source>
        <translation>%1: crea a %2, el robot que aprende</translation>
    </message>
    <message>
        <source>Find the card that shows the board. Each card stands for one box of the machine.</source>
        <translation>Busca la tarjeta que muestra el tablero. Cada tarjeta es una caja de la máquina.</translation>
    </message>
    <message>
        <source>Roll the die until it shows the number of a bead that is not crossed out.</source>
        <translation>Tira el dado hasta que salga el número de una bolita sin tachar.</translation>
    </message>
    <message>
        <source>Shake the card&apos;s counters in the cup, and take one without looking. The counters are its beads.</source>
        <translation>Agita las fichas de la tarjeta en el vaso y saca una sin mirar. Las fichas son sus bolitas.</translation>
    </message>
    <message>
        <source>Make the move that has that bead&apos;s shape on the card. Remember the card and the bead until the game ends.</source>
        <translation>Haz la jugada con la forma de esa bolita en la tarjeta. Recuerda tarjeta y bolita hasta el final.</translation>
    </message>
    <message>
        <source>You need a die, a pencil, and scissors for the pieces. The flat cards stay on their page.</source>
        <translation>Necesitas un dado, un lápiz y tijeras para las piezas. Las tarjetas se quedan en su página.</translation>
    </message>
    <message>
        <source>You need a cup and scissors. Cut out the pieces and the counters, and lay the counters on the flat cards as the list says.</source>
        <translation>Necesitas un vaso y tijeras. Recorta las piezas y las fichas, y pon las fichas sobre las tarjetas según la lista.</translation>
    </message>
    <message>
        <source>Write each move as it was on the board, as in the example. Then write who won, and the box and kind of the bead that you took out. Enter the sheet into Game &gt; Class, or File &gt; Import games.</source>
        <translation>Anota cada jugada tal como fue en el tablero, como en el ejemplo. Luego anota quién ganó, y la caja y el tipo de la bolita que quitaste. Copia la hoja en Juego &gt; Clase o en Archivo &gt; Importar partidas.</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Empate</translation>
    </message>
</context>
<context>
    <name>Keywords</name>
    <message>
        <source>%1 is not one of: %2</source>
        <translation>%1 no es ninguno de estos: %2</translation>
    </message>
    <message>
        <source>%1 is not a whole number from %2 to %3</source>
        <translation>%1 no es un número entero de %2 a %3</translation>
    </message>
    <message>
        <source>%1 is not a whole number from 1 to 99, or a list of up to 15 of them such as 4,3,2,1</source>
        <translation>%1 no es un número entero de 1 a 99 ni una lista de hasta 15 de ellos, como 4,3,2,1</translation>
    </message>
    <message>
        <source>the classic 24 boxes are only for Black on 3x3 in Hexapawn: choose folded or all</source>
        <translation>las 24 cajas clásicas son solo para Negras en el Hexapawn de 3x3: elige folded o all</translation>
    </message>
    <message>
        <source>the game is over before both sides have moved, so a machine has nothing to learn</source>
        <translation>la partida termina antes de que jueguen los dos bandos, así que una máquina no tiene nada que aprender</translation>
    </message>
    <message>
        <source>%1 needs a whole number from -9 to 9, as in %2=1</source>
        <translation>%1 necesita un número entero de -9 a 9, como en %2=1</translation>
    </message>
    <message>
        <source>%1 is given twice</source>
        <translation>%1 aparece dos veces</translation>
    </message>
</context>
<context>
    <name>Kit</name>
    <message>
        <source>Hexapawn kit</source>
        <translation>Kit de Hexapawn</translation>
    </message>
    <message>
        <source>At most %1 counters of a kind are printed. Print these pages again for more.</source>
        <translation>Se imprimen como máximo %1 fichas de cada tipo. Si necesitas más, imprime otra vez estas páginas.</translation>
    </message>
    <message>
        <source>The counters that are left over are for rewards.</source>
        <translation>Las fichas que sobran son para los premios.</translation>
    </message>
    <message>
        <source>Filling the boxes</source>
        <translation>Cómo llenar las cajas</translation>
    </message>
    <message>
        <source>Counters needed: %1</source>
        <translation>Fichas necesarias: %1</translation>
    </message>
    <message>
        <source>What goes into each box</source>
        <translation>Qué va en cada caja</translation>
    </message>
    <message>
        <source>%1 of each kind are spare. Keep them out of the boxes.</source>
        <translation>Hay %1 de repuesto de cada tipo. No van en las cajas.</translation>
    </message>
    <message>
        <source>the kit is for machines of up to 320 boxes; this one would need %1</source>
        <translation>el kit es para máquinas de hasta 320 cajas; esta necesitaría %1</translation>
    </message>
    <message>
        <source>The board</source>
        <translation>El tablero</translation>
    </message>
</context>
<context>
    <name>KitPages</name>
    <message>
        <source>the printer is not ready</source>
        <translation>la impresora no está lista</translation>
    </message>
    <message>
        <source>This ruler must measure 50 mm. If it does not, print at 100%, without fitting to the page.</source>
        <translation>Esta regla debe medir 50 mm. Si no, imprime al 100&#xa0;%, sin ajustar a la página.</translation>
    </message>
    <message>
        <source>Hexapawn, page %1</source>
        <translation>Hexapawn, página %1</translation>
    </message>
    <message>
        <source>the kit has no page %1</source>
        <translation>el kit no tiene página %1</translation>
    </message>
    <message>
        <source>this copy of Qt cannot write OpenDocument files</source>
        <translation>esta copia de Qt no puede escribir archivos OpenDocument</translation>
    </message>
</context>
<context>
    <name>Labels</name>
    <message>
        <source>Labels, %1 × %2 mm</source>
        <translation>Etiquetas, %1 × %2 mm</translation>
    </message>
    <message>
        <source>Flat cards, in place of matchboxes</source>
        <translation>Tarjetas, en lugar de cajas de cerillas</translation>
    </message>
    <message>
        <source>Lay each card&apos;s counters on it. To draw, shake them in a cup and take one without looking.</source>
        <translation>Pon sobre cada tarjeta sus fichas. Para sacar una, agítalas en un vaso y toma una sin mirar.</translation>
    </message>
    <message>
        <source>Roll a die to draw: take the bead with that number. Roll again if the card has no such bead, or it is crossed out. Cross out the bead that the machine loses.</source>
        <translation>Tira un dado: sale la bolita con ese número. Tira otra vez si la tarjeta no la tiene o si está tachada. Tacha la bolita que pierda la máquina.</translation>
    </message>
    <message>
        <source>If you read a card mirrored or turned, write the move as it is on the board.</source>
        <translation>Si lees una tarjeta en espejo o girada, anota la jugada tal como es en el tablero.</translation>
    </message>
</context>
<context>
    <name>LineReader</name>
    <message>
        <source>%1 comes after the end of the game. Put each game on its own line.</source>
        <translation>%1 viene después del final de la partida. Pon cada partida en su propia línea.</translation>
    </message>
    <message>
        <source>%1 is illegal on turn %2. %3</source>
        <translation>%1 no se permite en el turno %2. %3</translation>
    </message>
    <message>
        <source>%1 is not a move.</source>
        <translation>%1 no es una jugada.</translation>
    </message>
    <message>
        <source>only the machine resigns, and only when it is its turn.</source>
        <translation>solo la máquina se rinde, y solo en su turno.</translation>
    </message>
    <message>
        <source>the spreadsheet has made these moves into a date. Format the cells as text, and type the moves again.</source>
        <translation>la hoja de cálculo ha convertido estas jugadas en una fecha. Da formato de texto a las celdas y vuelve a escribir las jugadas.</translation>
    </message>
    <message>
        <source>No move leads from %1 to %2.</source>
        <translation>Ninguna jugada lleva de %1 a %2.</translation>
    </message>
    <message>
        <source>%1 is the wrong number for turn %2.</source>
        <translation>%1 no es el número correcto para el turno %2.</translation>
    </message>
    <message>
        <source>turn %1 is missing.</source>
        <translation>falta el turno %1.</translation>
    </message>
    <message>
        <source>there is no square %1.</source>
        <translation>no existe la casilla %1.</translation>
    </message>
</context>
<context>
    <name>Link</name>
    <message>
        <source>%1 is given twice</source>
        <translation>%1 aparece dos veces</translation>
    </message>
    <message>
        <source>%1 means nothing in this link</source>
        <translation>%1 no significa nada en este enlace</translation>
    </message>
    <message>
        <source>the link is too long: a machine in a link has at most %L1 characters</source>
        <translation>el enlace es demasiado largo: una máquina en un enlace tiene como máximo %L1 caracteres</translation>
    </message>
    <message>
        <source>the link has format version %1 and needs a newer Hexapawn; this one reads up to version %2</source>
        <translation>el enlace tiene la versión de formato %1 y necesita un Hexapawn más reciente; este lee hasta la versión %2</translation>
    </message>
    <message>
        <source>%1 is not the code of a machine; the link may be cut off</source>
        <translation>%1 no es el código de una máquina; puede que el enlace esté cortado</translation>
    </message>
</context>
<context>
    <name>LinkCommands</name>
    <message>
        <source>Can you beat me?</source>
        <translation>¿Puedes ganarme?</translation>
    </message>
    <message>
        <source>I am %1. Can you beat me?</source>
        <translation>Soy %1. ¿Puedes ganarme?</translation>
    </message>
    <message>
        <source>The link could not be opened. Nothing has changed.</source>
        <translation>No se pudo abrir el enlace. No ha cambiado nada.</translation>
    </message>
</context>
<context>
    <name>MachineCode</name>
    <message>
        <source>the code ends in the middle</source>
        <translation>el código termina a medias</translation>
    </message>
    <message>
        <source>the code has format version %1 and needs a newer Hexapawn; this one reads up to version %2</source>
        <translation>el código tiene la versión de formato %1 y necesita un Hexapawn más reciente; este lee hasta la versión %2</translation>
    </message>
    <message>
        <source>the code is too long: the limit is %L1 characters</source>
        <translation>el código es demasiado largo: el límite es de %L1 caracteres</translation>
    </message>
    <message numerus="yes">
        <source>the code is cut off or broken after %Ln character(s). Copy the whole of it again</source>
        <translation>
            <numerusform>el código está cortado o dañado después de %Ln carácter. Vuelve a copiarlo entero</numerusform>
            <numerusform>el código está cortado o dañado después de %Ln caracteres. Vuelve a copiarlo entero</numerusform>
        </translation>
    </message>
    <message>
        <source>the code has been altered. Copy it again</source>
        <translation>el código ha sido alterado. Vuelve a copiarlo</translation>
    </message>
    <message>
        <source>the text holds more than %1 codes</source>
        <translation>el texto contiene más de %1 códigos</translation>
    </message>
</context>
<context>
    <name>MachineCommands</name>
    <message>
        <source>Nothing has changed.</source>
        <translation>No ha cambiado nada.</translation>
    </message>
    <message>
        <source>Playing on from here</source>
        <translation>Seguimos desde aquí</translation>
    </message>
    <message numerus="yes">
        <source>Undo brings back %Ln forgotten game(s).</source>
        <translation>
            <numerusform>Deshacer recupera %Ln partida olvidada.</numerusform>
            <numerusform>Deshacer recupera %Ln partidas olvidadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>My boxes are full again!</source>
        <translation>¡Mis cajas están llenas otra vez!</translation>
    </message>
    <message>
        <source>Undo brings my brain back.</source>
        <translation>Deshacer me devuelve mi cerebro.</translation>
    </message>
    <message>
        <source>Name the robot</source>
        <translation>Poner nombre al robot</translation>
    </message>
    <message>
        <source>What is my name?</source>
        <translation>¿Cómo me llamo?</translation>
    </message>
    <message numerus="yes">
        <source>I have played %Ln game(s).</source>
        <translation>
            <numerusform>He jugado %Ln partida.</numerusform>
            <numerusform>He jugado %Ln partidas.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>My teachers: %1</source>
        <translation>Aprendí con: %1</translation>
    </message>
    <message>
        <source>I brought my dials!</source>
        <translation>¡Traje mis diales!</translation>
    </message>
    <message>
        <source>All my dials are at zero!</source>
        <translation>¡Todos mis diales están en cero!</translation>
    </message>
</context>
<context>
    <name>Meter</name>
    <message>
        <source>It can never become unbeatable.</source>
        <translation>Nunca podrá ser invencible.</translation>
    </message>
    <message>
        <source>Each flag stands for %1 ways.</source>
        <translation>Cada banderín vale por %1 caminos.</translation>
    </message>
    <message>
        <source>No way left: I am unbeatable</source>
        <translation>No quedan caminos: soy invencible</translation>
    </message>
    <message numerus="yes">
        <source>%Ln way(s) left to beat me</source>
        <translation>
            <numerusform>Queda %Ln camino para ganarme</numerusform>
            <numerusform>Quedan %Ln caminos para ganarme</numerusform>
        </translation>
    </message>
    <message>
        <source>A beginner would win %1 of 100</source>
        <translation>Un principiante ganaría %1 de 100</translation>
    </message>
    <message>
        <source>An expert would win %1.</source>
        <translation>Un experto ganaría %1.</translation>
    </message>
    <message>
        <source>One flag more means twice as many ways.</source>
        <translation>Un banderín más es el doble de caminos.</translation>
    </message>
</context>
<context>
    <name>MoveCards</name>
    <message>
        <source>How I would score the first moves</source>
        <translation>Mis puntos para las primeras jugadas</translation>
    </message>
    <message>
        <source>My last move, and the others that I had</source>
        <translation>Mi última jugada y las otras que tenía</translation>
    </message>
    <message>
        <source>My moves and their scores</source>
        <translation>Mis jugadas y sus puntos</translation>
    </message>
    <message>
        <source>The winner&apos;s clues go up, and mine go down</source>
        <translation>Las señales del ganador suben y las mías bajan</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>Ganador</translation>
    </message>
    <message>
        <source>My move</source>
        <translation>Mi jugada</translation>
    </message>
    <message>
        <source>score %1</source>
        <translation>puntos: %1</translation>
    </message>
    <message>
        <source>no clue</source>
        <translation>sin señales</translation>
    </message>
    <message>
        <source>My mistake</source>
        <translation>Mi error</translation>
    </message>
</context>
<context>
    <name>Names</name>
    <message>
        <source>blue circle</source>
        <translation>círculo azul</translation>
    </message>
    <message>
        <source>red square</source>
        <translation>cuadrado rojo</translation>
    </message>
    <message>
        <source>green star</source>
        <translation>estrella verde</translation>
    </message>
    <message>
        <source>yellow cross</source>
        <translation>cruz amarilla</translation>
    </message>
    <message>
        <source>purple diamond</source>
        <translation>rombo morado</translation>
    </message>
    <message>
        <source>turquoise ring</source>
        <translation>anillo turquesa</translation>
    </message>
    <message>
        <source>pink flower</source>
        <translation>flor rosa</translation>
    </message>
    <message>
        <source>brown bar</source>
        <translation>barra marrón</translation>
    </message>
    <message>
        <source>the blue circle</source>
        <extracomment>These always stand as a sentence&apos;s subject, and never at its start.</extracomment>
        <translation>el círculo azul</translation>
    </message>
    <message>
        <source>the red square</source>
        <translation>el cuadrado rojo</translation>
    </message>
    <message>
        <source>the green star</source>
        <translation>la estrella verde</translation>
    </message>
    <message>
        <source>the yellow cross</source>
        <translation>la cruz amarilla</translation>
    </message>
    <message>
        <source>the purple diamond</source>
        <translation>el rombo morado</translation>
    </message>
    <message>
        <source>the turquoise ring</source>
        <translation>el anillo turquesa</translation>
    </message>
    <message>
        <source>the pink flower</source>
        <translation>la flor rosa</translation>
    </message>
    <message>
        <source>the brown bar</source>
        <translation>la barra marrón</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Lenta</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Rápida</translation>
    </message>
    <message>
        <source>Very fast</source>
        <translation>Muy rápida</translation>
    </message>
    <message>
        <source>Instant</source>
        <translation>Al instante</translation>
    </message>
    <message>
        <source>Random player</source>
        <translation>Jugador al azar</translation>
    </message>
    <message>
        <source>Perfect player</source>
        <translation>Jugador perfecto</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>Entrenador</translation>
    </message>
    <message>
        <source>You move first, and the machine answers.</source>
        <translation>Empiezas tú y la máquina responde.</translation>
    </message>
    <message>
        <source>Plays any legal move, like a beginner.</source>
        <translation>Hace cualquier jugada válida, como un principiante.</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message numerus="yes">
        <source>%Ln bead(s)</source>
        <translation>
            <numerusform>%Ln bolita</numerusform>
            <numerusform>%Ln bolitas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln partida</numerusform>
            <numerusform>%Ln partidas</numerusform>
        </translation>
    </message>
    <message>
        <source>Box %1</source>
        <translation>Caja %1</translation>
    </message>
    <message>
        <source>Turn %1</source>
        <translation>Turno %1</translation>
    </message>
    <message>
        <source>grey hourglass</source>
        <translation>reloj de arena gris</translation>
    </message>
    <message>
        <source>the grey hourglass</source>
        <translation>el reloj de arena gris</translation>
    </message>
    <message>
        <source>The classic 24</source>
        <translation>Las 24 clásicas</translation>
    </message>
    <message>
        <source>Mirror images share</source>
        <translation>Los reflejos comparten</translation>
    </message>
    <message>
        <source>One for every position</source>
        <translation>Una por posición</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Rival</translation>
    </message>
    <message>
        <source>The machine moves first, and you answer.</source>
        <translation>Empieza la máquina y tú respondes.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message numerus="yes">
        <source>%Ln hour(s) left</source>
        <translation>
            <numerusform>Queda %Ln hora</numerusform>
            <numerusform>Quedan %Ln horas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln minute(s) left</source>
        <translation>
            <numerusform>Queda %Ln minuto</numerusform>
            <numerusform>Quedan %Ln minutos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln second(s) left</source>
        <translation>
            <numerusform>Queda %Ln segundo</numerusform>
            <numerusform>Quedan %Ln segundos</numerusform>
        </translation>
    </message>
    <message>
        <source>Matchboxes</source>
        <translation>Cajas de cerillas</translation>
    </message>
    <message>
        <source>Dials</source>
        <translation>Diales</translation>
    </message>
    <message>
        <source>A box for each position. It remembers, and understands nothing.</source>
        <translation>Una caja por posición. Recuerda, pero no entiende nada.</translation>
    </message>
    <message>
        <source>A few dials that serve all positions. It generalises, and can be wrong.</source>
        <translation>Unos pocos diales para todas las posiciones. Generaliza y puede equivocarse.</translation>
    </message>
    <message>
        <source>Never misses a forced win, but cannot see into the machine.</source>
        <translation>Nunca deja escapar una victoria segura, pero no ve la máquina por dentro.</translation>
    </message>
    <message>
        <source>Sees into the machine and aims at its weak spots.</source>
        <translation>Ve la máquina por dentro y ataca sus puntos débiles.</translation>
    </message>
</context>
<context>
    <name>Nim</name>
    <message>
        <source>Take at least 1 and at most %1.</source>
        <translation>Quita como mínimo 1 y como máximo %1.</translation>
    </message>
    <message>
        <source>Write how many sticks were taken, like 3 1 2 2.</source>
        <translation>Escribe cuántos palitos se quitaron, por ejemplo 3 1 2 2.</translation>
    </message>
    <message>
        <source>Only 1 stick is left to take.</source>
        <translation>Solo queda 1 palito por quitar.</translation>
    </message>
    <message>
        <source>First</source>
        <translation>Primero</translation>
    </message>
    <message>
        <source>Allow at most %1 numbers.</source>
        <translation>Permite como máximo %1 números.</translation>
    </message>
    <message>
        <source>The numbers that may be taken here: %1.</source>
        <translation>Cantidades que se pueden quitar aquí: %1.</translation>
    </message>
    <message>
        <source>%1 is not a whole number from 1 to %2: write a list such as 1,3,4</source>
        <translation>%1 no es un número entero de 1 a %2: escribe una lista como 1,3,4</translation>
    </message>
    <message>
        <source>the list must hold 1, so that nobody is ever stuck</source>
        <translation>la lista debe incluir el 1, para que nadie se quede sin jugada</translation>
    </message>
</context>
<context>
    <name>NimBoard</name>
    <message>
        <source>Stick %1</source>
        <translation>Palito %1</translation>
    </message>
    <message>
        <source>Stick %1, gone</source>
        <translation>Palito %1, quitado</translation>
    </message>
    <message>
        <source>Takes %1, and leaves %2.</source>
        <translation>Quita %1 y deja %2.</translation>
    </message>
    <message>
        <source>That stick has gone</source>
        <translation>Ese palito se fue</translation>
    </message>
    <message>
        <source>That would be %1 sticks</source>
        <translation>Serían %1 palitos</translation>
    </message>
    <message>
        <source>You may take up to %1.</source>
        <translation>Puedes quitar hasta %1.</translation>
    </message>
    <message>
        <source>You may take %1.</source>
        <translation>Puedes quitar %1.</translation>
    </message>
</context>
<context>
    <name>NimShelf</name>
    <message>
        <source>Never its turn</source>
        <translation>Nunca le toca</translation>
    </message>
</context>
<context>
    <name>NimWords</name>
    <message>
        <source>take up to %1</source>
        <translation>quitar hasta %1</translation>
    </message>
    <message>
        <source>the last wins</source>
        <translation>el último gana</translation>
    </message>
    <message>
        <source>the last loses</source>
        <translation>el último pierde</translation>
    </message>
    <message>
        <source>Whoever takes the last stick wins.</source>
        <translation>Quien quita el último palito gana.</translation>
    </message>
    <message>
        <source>Whoever takes the last stick loses.</source>
        <translation>Quien quita el último palito pierde.</translation>
    </message>
    <message>
        <source>Take sticks, from the arrow on!</source>
        <translation>¡Quita palitos desde la flecha!</translation>
    </message>
    <message>
        <source>Take another number!</source>
        <translation>¡Quita otra cantidad!</translation>
    </message>
    <message>
        <source>Click a stick to take it and all after it. With the keyboard, use the arrow keys and Enter, or type how many you take.</source>
        <translation>Haz clic en un palito para quitarlo junto con todos los que le siguen. Con el teclado, usa las flechas e Intro, o escribe cuántos quitas.</translation>
    </message>
    <message>
        <source>Take sticks in turn. The machine has a box for each number of sticks.</source>
        <translation>Se quitan palitos por turnos. La máquina tiene una caja para cada cantidad de palitos.</translation>
    </message>
    <message>
        <source>Under the boxes, a line leads from each bead to the sticks that it leaves. Watch where the last lines end.</source>
        <translation>Debajo de las cajas, una línea va de cada bolita a los palitos que deja. Fíjate en dónde terminan las últimas líneas.</translation>
    </message>
    <message>
        <source>You need %1 matchboxes or cups, some sticks, scissors and glue. Stick a label on each, cut out the counters, and fill the boxes as the list says.</source>
        <translation>Necesitas %1 cajas de cerillas o vasos, palitos, tijeras y pegamento. Pega una etiqueta en cada caja, recorta las fichas y llena las cajas según la lista.</translation>
    </message>
    <message>
        <source>Lay the sticks on the board, and take them from the end. The machine plays %1.</source>
        <translation>Pon los palitos en el tablero y quítalos desde el final. La máquina juega como %1.</translation>
    </message>
    <message>
        <source>Board and counters</source>
        <translation>Tablero y fichas</translation>
    </message>
    <message>
        <source>Take one stick</source>
        <translation>Quita un palito</translation>
    </message>
    <message>
        <source>Or up to %1</source>
        <translation>O hasta %1</translation>
    </message>
    <message>
        <source>Take the last stick</source>
        <translation>Quita el último palito</translation>
    </message>
    <message>
        <source>You took the last stick.</source>
        <translation>Quitaste el último palito.</translation>
    </message>
    <message>
        <source>Not this box</source>
        <translation>Esta caja no</translation>
    </message>
    <message>
        <source>Count the sticks on the board.</source>
        <translation>Cuenta los palitos del tablero.</translation>
    </message>
    <message>
        <source>Sticks</source>
        <translation>Palitos</translation>
    </message>
    <message>
        <source>The most to take</source>
        <translation>Máximo por turno</translation>
    </message>
    <message>
        <source>The last stick</source>
        <translation>El último palito</translation>
    </message>
    <message>
        <source>First</source>
        <translation>Primero</translation>
    </message>
    <message>
        <source>Second</source>
        <translation>Segundo</translation>
    </message>
    <message>
        <source>take %1</source>
        <translation>quitar %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln stick(s)</source>
        <translation>
            <numerusform>%Ln palito</numerusform>
            <numerusform>%Ln palitos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The machine took %Ln stick(s).</source>
        <translation>
            <numerusform>La máquina quitó %Ln palito.</numerusform>
            <numerusform>La máquina quitó %Ln palitos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Click how many you take.</source>
        <translation>Elige cuántos quitas.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln stick(s) left.</source>
        <translation>
            <numerusform>Queda %Ln palito.</numerusform>
            <numerusform>Quedan %Ln palitos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Its number says how many I take.</source>
        <translation>Su número dice cuántos quito.</translation>
    </message>
    <message>
        <source>That number made me lose. Its bead is gone.</source>
        <translation>Ese número me hizo perder. Su bolita se fue.</translation>
    </message>
    <message>
        <source>Those numbers made me lose. Their beads are gone.</source>
        <translation>Esos números me hicieron perder. Sus bolitas se fueron.</translation>
    </message>
    <message>
        <source>Can you spot my secret in the beads?</source>
        <translation>¿Ves mi secreto en las bolitas?</translation>
    </message>
    <message>
        <source>My secret: I always leave %1, %2, %3… sticks.</source>
        <translation>Mi secreto: siempre dejo %1, %2, %3… palitos.</translation>
    </message>
    <message>
        <source>Leave the last stick</source>
        <translation>Deja el último palito</translation>
    </message>
    <message>
        <source>I took the last stick.</source>
        <translation>Quité el último palito.</translation>
    </message>
    <message>
        <source>My opponent took the last stick.</source>
        <translation>Mi rival quitó el último palito.</translation>
    </message>
    <message>
        <source>Take the last stick.</source>
        <translation>Quita el último palito.</translation>
    </message>
    <message>
        <source>Leave me the last stick.</source>
        <translation>Déjame el último palito.</translation>
    </message>
    <message>
        <source>Touch how many you take.</source>
        <translation>Toca los que quitas.</translation>
    </message>
    <message>
        <source>Donald Michie invented such machines in 1961: matchboxes and beads that learn a game.</source>
        <translation>Donald Michie inventó estas máquinas en 1961: cajas de cerillas y bolitas que aprenden un juego.</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 o %2</translation>
    </message>
    <message>
        <source>1 to %1</source>
        <translation>de 1 a %1</translation>
    </message>
    <message>
        <source>My secret: I always leave %1 sticks.</source>
        <translation>Mi secreto: siempre dejo %1 palitos.</translation>
    </message>
    <message>
        <source>There are %1 sticks. The players take turns, and each takes %2 of them.</source>
        <translation>Hay %1 palitos. Por turnos, cada jugador quita %2.</translation>
    </message>
    <message>
        <source>Or take %1</source>
        <translation>O quita %1</translation>
    </message>
    <message>
        <source>Take %1 sticks. The last one wins!</source>
        <translation>Quita %1 palitos. ¡El último gana!</translation>
    </message>
    <message>
        <source>Take %1 sticks. The last one loses!</source>
        <translation>Quita %1 palitos. ¡El último pierde!</translation>
    </message>
    <message>
        <source>leaves none</source>
        <extracomment>A clue: what a move does.</extracomment>
        <translation>no deja nada</translation>
    </message>
    <message>
        <source>leaves one</source>
        <translation>deja uno</translation>
    </message>
    <message>
        <source>leaves twos</source>
        <translation>deja grupos de 2</translation>
    </message>
    <message>
        <source>leaves threes</source>
        <translation>deja grupos de 3</translation>
    </message>
    <message>
        <source>leaves fours</source>
        <translation>deja grupos de 4</translation>
    </message>
    <message>
        <source>leaves fives</source>
        <translation>deja grupos de 5</translation>
    </message>
</context>
<context>
    <name>NotPerfect</name>
    <message numerus="yes">
        <source>Dials win %1 of games against random play, yet you can beat these in %Ln way(s).</source>
        <translation>
            <numerusform>Los diales ganan el %1 de las partidas contra el azar, pero aún tienes %Ln camino para ganar a estos.</numerusform>
            <numerusform>Los diales ganan el %1 de las partidas contra el azar, pero aún tienes %Ln caminos para ganar a estos.</numerusform>
        </translation>
    </message>
    <message>
        <source>An expert wins %1 of 100. Of %2 such machines, %3 became unbeatable.</source>
        <translation>Un experto gana %1 de 100. Máquinas invencibles: %3 de %2.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln way(s) to beat one such machine</source>
        <translation>
            <numerusform>%Ln camino para ganar a una máquina así</numerusform>
            <numerusform>%Ln caminos para ganar a una máquina así</numerusform>
        </translation>
    </message>
    <message>
        <source>Is a way to win left?</source>
        <translation>¿Queda algún camino para ganar?</translation>
    </message>
</context>
<context>
    <name>Noughts</name>
    <message>
        <source>That square is taken.</source>
        <translation>Esa casilla está ocupada.</translation>
    </message>
    <message>
        <source>Write squares from a1 to c3.</source>
        <translation>Escribe casillas de a1 a c3.</translation>
    </message>
    <message>
        <source>It is %1&apos;s turn.</source>
        <translation>Es el turno de %1.</translation>
    </message>
</context>
<context>
    <name>NoughtsBoard</name>
    <message>
        <source>%1, empty</source>
        <translation>%1, vacía</translation>
    </message>
    <message>
        <source>%1, cross</source>
        <translation>%1, cruz</translation>
    </message>
    <message>
        <source>%1, nought</source>
        <translation>%1, círculo</translation>
    </message>
    <message>
        <source>That square is taken</source>
        <translation>Esa casilla está ocupada</translation>
    </message>
    <message>
        <source>Click an empty square.</source>
        <translation>Pulsa una casilla vacía.</translation>
    </message>
    <message>
        <source>Touch an empty square.</source>
        <translation>Toca una casilla vacía.</translation>
    </message>
</context>
<context>
    <name>NoughtsWords</name>
    <message>
        <source>%1 on %2.</source>
        <translation>%1 en %2.</translation>
    </message>
    <message>
        <source>The board is empty.</source>
        <translation>El tablero está vacío.</translation>
    </message>
    <message>
        <source>X moves first. The players take turns to mark an empty square.</source>
        <translation>Empieza X. Por turnos, cada jugador marca una casilla vacía.</translation>
    </message>
    <message>
        <source>Three of your marks in a row win: across, down or diagonally. If the board fills up without one, the game is a draw.</source>
        <translation>Ganas con tres marcas tuyas en raya: horizontal, vertical o diagonal. Si el tablero se llena antes, hay empate.</translation>
    </message>
    <message>
        <source>Click an empty square.</source>
        <translation>Pulsa una casilla vacía.</translation>
    </message>
    <message>
        <source>Mark the square with the arrow!</source>
        <translation>¡Marca la casilla de la flecha!</translation>
    </message>
    <message>
        <source>Try another square!</source>
        <translation>¡Prueba otra casilla!</translation>
    </message>
    <message>
        <source>Click an empty square. With the keyboard, use the arrow keys and Enter, or type a square such as b2.</source>
        <translation>Haz clic en una casilla vacía. Con el teclado, usa las flechas e Intro, o escribe una casilla, como b2.</translation>
    </message>
    <message>
        <source>Donald Michie&apos;s MENACE of 1961, which Hexapawn was made to simplify.</source>
        <translation>MENACE, de Donald Michie (1961). Hexapawn se creó para simplificarla.</translation>
    </message>
    <message>
        <source>On a label, a bead lies on the square that it chooses, and is larger the more of its kind the box holds. A perfect player only draws, and so does an unbeatable machine.</source>
        <translation>En una etiqueta, cada bolita está sobre la casilla que elige, y es más grande cuantas más de su tipo hay en la caja. Un jugador perfecto solo empata, y una máquina invencible también.</translation>
    </message>
    <message>
        <source>It shows the board turned or flipped.</source>
        <translation>Muestra el tablero girado o reflejado.</translation>
    </message>
    <message>
        <source>The same position, turned or flipped, shares this box.</source>
        <translation>La misma posición, girada o reflejada, comparte esta caja.</translation>
    </message>
    <message>
        <source>Box %1 shows it turned or flipped, and learns on its own.</source>
        <translation>La caja %1 la muestra girada o reflejada, y aprende aparte.</translation>
    </message>
    <message>
        <source>You need %1 matchboxes, scissors and glue. Stick a label on each box, cut out the marks and counters, and fill the boxes as the list says.</source>
        <translation>Necesitas %1 cajas de cerillas, tijeras y pegamento. Pega una etiqueta en cada caja, recorta las marcas y las fichas, y llena las cajas según la lista.</translation>
    </message>
    <message>
        <source>The machine plays %1. A last move that is forced needs no box.</source>
        <translation>La máquina juega con %1. Una última jugada forzada no necesita caja.</translation>
    </message>
    <message>
        <source>Board, marks and counters</source>
        <translation>Tablero, marcas y fichas</translation>
    </message>
    <message>
        <source>Turning and flipping</source>
        <translation>Girar y reflejar</translation>
    </message>
    <message>
        <source>The same box, turned and flipped</source>
        <translation>La misma caja, girada y reflejada</translation>
    </message>
    <message>
        <source>Mark an empty square</source>
        <translation>Marca una casilla vacía</translation>
    </message>
    <message>
        <source>Three across</source>
        <translation>Tres en horizontal</translation>
    </message>
    <message>
        <source>Three down</source>
        <translation>Tres en vertical</translation>
    </message>
    <message>
        <source>Three at a slant</source>
        <translation>Tres en diagonal</translation>
    </message>
    <message>
        <source>You have three in a row.</source>
        <translation>Tienes tres en raya.</translation>
    </message>
    <message>
        <source>Three in a row.</source>
        <translation>Tres en raya.</translation>
    </message>
    <message>
        <source>The board is full.</source>
        <translation>El tablero está lleno.</translation>
    </message>
    <message>
        <source>Not this box</source>
        <translation>Esta caja no</translation>
    </message>
    <message>
        <source>The marked squares differ.</source>
        <translation>Las casillas marcadas cambian.</translation>
    </message>
    <message>
        <source>Every position has a box of its own.</source>
        <translation>Cada posición tiene su propia caja.</translation>
    </message>
    <message>
        <source>A position shares one box with its turned and flipped forms.</source>
        <translation>Una posición comparte caja con sus formas giradas y reflejadas.</translation>
    </message>
    <message>
        <source>The label is turned or flipped to match the board.</source>
        <translation>La etiqueta se gira o refleja según el tablero.</translation>
    </message>
    <message>
        <source>If no label matches the board, turn the board, or look at it in a mirror, until one does. Then make the move as the label shows it. Squares that come to the same thing share one bead.</source>
        <translation>Si ninguna etiqueta coincide, gira el tablero o míralo en un espejo hasta que una coincida. Juega como indica la etiqueta. Las casillas equivalentes comparten bolita.</translation>
    </message>
    <message>
        <source>Noughts and crosses</source>
        <translation>Tres en raya</translation>
    </message>
    <message>
        <source>a mark on %1</source>
        <translation>una marca en %1</translation>
    </message>
    <message>
        <source>You are %1. Get three in a row!</source>
        <translation>Eres %1. ¡Haz tres en raya!</translation>
    </message>
    <message>
        <source>Even turned, the marked squares differ.</source>
        <translation>Aun girada, las casillas marcadas cambian.</translation>
    </message>
    <message>
        <source>I mark that bead&apos;s square.</source>
        <translation>Marco donde dice esa bolita.</translation>
    </message>
    <message>
        <source>That square made me lose. Its bead is gone.</source>
        <translation>Esa casilla me hizo perder. Su bolita se fue.</translation>
    </message>
    <message>
        <source>Those squares made me lose. Their beads are gone.</source>
        <translation>Esas casillas me hicieron perder. Sus bolitas se fueron.</translation>
    </message>
    <message>
        <source>I turn my box to match.</source>
        <translation>Giro mi caja para que coincida.</translation>
    </message>
    <message>
        <source>I have three in a row.</source>
        <translation>Tengo tres en raya.</translation>
    </message>
    <message>
        <source>My opponent has three in a row.</source>
        <translation>Mi rival tiene tres en raya.</translation>
    </message>
    <message>
        <source>Get three in a row.</source>
        <translation>Haz tres en raya.</translation>
    </message>
    <message>
        <source>Touch an empty square.</source>
        <translation>Toca una casilla vacía.</translation>
    </message>
    <message>
        <source>Donald Michie invented this machine in 1961: matchboxes and beads that learn a game.</source>
        <translation>Donald Michie inventó esta máquina en 1961: cajas de cerillas y bolitas que aprenden un juego.</translation>
    </message>
    <message>
        <source>makes three</source>
        <extracomment>A clue: what a move does.</extracomment>
        <translation>alinea tres</translation>
    </message>
    <message>
        <source>blocks a row</source>
        <translation>bloquea una línea</translation>
    </message>
    <message>
        <source>makes two</source>
        <translation>alinea dos</translation>
    </message>
    <message>
        <source>makes a fork</source>
        <translation>amenaza doble</translation>
    </message>
    <message>
        <source>takes the centre</source>
        <translation>ocupa el centro</translation>
    </message>
    <message>
        <source>takes a corner</source>
        <translation>ocupa una esquina</translation>
    </message>
</context>
<context>
    <name>NumberedSquares</name>
    <message>
        <source>the bottom left one</source>
        <translation>la de abajo a la izquierda</translation>
    </message>
    <message>
        <source>the top left one</source>
        <translation>la de arriba a la izquierda</translation>
    </message>
    <message>
        <source>The numbers are read as row and column, from %1; the first square is %2.</source>
        <translation>Los números se leen como fila y columna, desde %1; la primera casilla es %2.</translation>
    </message>
    <message>
        <source>Square %1 is read as %2.</source>
        <translation>La casilla %1 se entiende como %2.</translation>
    </message>
    <message>
        <source>Counted from the other end, it is the same game upside down.</source>
        <translation>Contando desde el otro extremo, es la misma partida al revés.</translation>
    </message>
</context>
<context>
    <name>OneOpening</name>
    <message>
        <source>The dials lose %1 of games that start as practised, and %2 of those that start at the side.</source>
        <translation>Los diales pierden %1 de las partidas que empiezan como en su práctica, y %2 de las que empiezan por un lado.</translation>
    </message>
    <message>
        <source>Dials that practised all openings lose only %1. These are means of %2 machines, against random play.</source>
        <translation>Los diales que practicaron todas las aperturas solo pierden el %1. Son promedios de %2 máquinas, contra el juego al azar.</translation>
    </message>
    <message>
        <source>Games lost, after %1 of practice</source>
        <translation>Derrotas tras %1 de práctica</translation>
    </message>
    <message>
        <source>Start in the middle</source>
        <translation>Inicio por el centro</translation>
    </message>
    <message>
        <source>Start at the side</source>
        <translation>Inicio por un lado</translation>
    </message>
    <message>
        <source>Practised only the middle</source>
        <translation>Practicó solo el centro</translation>
    </message>
    <message>
        <source>Practised all openings</source>
        <translation>Practicó todas las aperturas</translation>
    </message>
</context>
<context>
    <name>OnlookerCaptions</name>
    <message>
        <source>The other&apos;s box is empty.</source>
        <translation>La caja rival está vacía.</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>Empate</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>¡Victoria de %1!</translation>
    </message>
    <message>
        <source>%1 to move</source>
        <translation>Turno de %1</translation>
    </message>
    <message>
        <source>Two machines teach each other.</source>
        <translation>Dos máquinas aprenden juntas.</translation>
    </message>
    <message>
        <source>%1 finds its box and picks a bead.</source>
        <translation>El bando %1 busca su caja y saca una bolita.</translation>
    </message>
    <message>
        <source>%1 loses what it drew.</source>
        <translation>El bando %1 pierde lo que sacó.</translation>
    </message>
    <message>
        <source>%1 gains beads.</source>
        <translation>El bando %1 gana bolitas.</translation>
    </message>
    <message>
        <source>%1 cannot go on.</source>
        <translation>El bando %1 no puede seguir.</translation>
    </message>
    <message>
        <source>They have settled.</source>
        <translation>Ya no cambian.</translation>
    </message>
    <message>
        <source>No game between them can change a bead.</source>
        <translation>Ninguna partida entre ellas puede cambiar una bolita.</translation>
    </message>
    <message>
        <source>Press Watch!</source>
        <translation>¡Pulsa Mirar!</translation>
    </message>
    <message>
        <source>They are still learning.</source>
        <translation>Siguen aprendiendo.</translation>
    </message>
    <message>
        <source>A game can still change a bead.</source>
        <translation>Una partida aún puede cambiar una bolita.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln drawn</source>
        <translation>
            <numerusform>%Ln empate</numerusform>
            <numerusform>%Ln empates</numerusform>
        </translation>
    </message>
    <message>
        <source>Games won: %1 %2, %3 %4</source>
        <translation>Victorias: %1 %2, %3 %4</translation>
    </message>
    <message>
        <source>Ready for a duel.</source>
        <translation>Listas para el duelo.</translation>
    </message>
    <message>
        <source>Two machines teach each other. Which will learn to win?</source>
        <translation>Dos máquinas aprenden juntas. ¿Cuál aprenderá a ganar?</translation>
    </message>
    <message>
        <source>Every win here is the other&apos;s mistake: played well, this game is a draw.</source>
        <translation>Aquí cada victoria es un error de la otra: jugando bien, hay empate.</translation>
    </message>
    <message>
        <source>%1 gets no better, because %2 has a winning answer to every move.</source>
        <translation>El bando %1 no mejora: su rival, %2, siempre tiene una respuesta ganadora.</translation>
    </message>
    <message>
        <source>%1 keeps up only until %2 has learned the winning answers.</source>
        <translation>El bando %1 resiste hasta que su rival, %2, aprende a ganar.</translation>
    </message>
    <message>
        <source>%1 adds up its dials.</source>
        <translation>El bando %1 suma sus diales.</translation>
    </message>
    <message>
        <source>%1 turns its dials.</source>
        <translation>El bando %1 gira sus diales.</translation>
    </message>
    <message>
        <source>No game between them can teach anything.</source>
        <translation>Ya no pueden aprender nada jugando entre sí.</translation>
    </message>
    <message>
        <source>A game can still teach something.</source>
        <translation>Jugar aún les enseña.</translation>
    </message>
</context>
<context>
    <name>OpenedFile</name>
    <message>
        <source>the file holds no machine</source>
        <translation>el archivo no contiene ninguna máquina</translation>
    </message>
</context>
<context>
    <name>PawnBoard</name>
    <message>
        <source>You have picked up this pawn.</source>
        <translation>Has elegido este peón.</translation>
    </message>
    <message>
        <source>Your pawn can move here.</source>
        <translation>Tu peón puede venir aquí.</translation>
    </message>
    <message>
        <source>That pawn is stuck</source>
        <translation>Ese peón está bloqueado</translation>
    </message>
    <message>
        <source>Try another one.</source>
        <translation>Prueba con otro.</translation>
    </message>
    <message>
        <source>First click a white pawn</source>
        <translation>Primero pulsa un peón blanco</translation>
    </message>
    <message>
        <source>First click a black pawn</source>
        <translation>Primero pulsa un peón negro</translation>
    </message>
    <message>
        <source>Not that way</source>
        <translation>Por ahí no</translation>
    </message>
    <message>
        <source>First touch a white pawn</source>
        <translation>Primero toca un peón blanco</translation>
    </message>
    <message>
        <source>First touch a black pawn</source>
        <translation>Primero toca un peón negro</translation>
    </message>
    <message>
        <source>Another pawn must capture</source>
        <translation>Otro peón debe capturar</translation>
    </message>
</context>
<context>
    <name>PawnNotation</name>
    <message>
        <source>Write moves like a1-a2 or b3xa2.</source>
        <translation>Escribe las jugadas como a1-a2 o b3xa2.</translation>
    </message>
    <message>
        <source>That square is not on the board.</source>
        <translation>Esa casilla no está en el tablero.</translation>
    </message>
    <message>
        <source>There is no pawn on that square.</source>
        <translation>No hay ningún peón en esa casilla.</translation>
    </message>
    <message>
        <source>That pawn belongs to the other side.</source>
        <translation>Ese peón es del otro bando.</translation>
    </message>
    <message>
        <source>Pawns only go forward, never sideways or back.</source>
        <translation>Los peones solo avanzan: ni de lado ni atrás.</translation>
    </message>
    <message>
        <source>A pawn moves just one square at a time.</source>
        <translation>Un peón avanza solo una casilla cada vez.</translation>
    </message>
    <message>
        <source>The way is blocked. Pawns only capture diagonally.</source>
        <translation>Paso bloqueado. Los peones solo capturan en diagonal.</translation>
    </message>
    <message>
        <source>A pawn only goes diagonally to capture.</source>
        <translation>Un peón solo va en diagonal para capturar.</translation>
    </message>
    <message>
        <source>A pawn cannot capture its own side.</source>
        <translation>Un peón no captura a los suyos.</translation>
    </message>
    <message>
        <source>%1 is not a board: write files x ranks, such as 4x3</source>
        <translation>%1 no es un tablero: escribe columnas x filas, como 4x3</translation>
    </message>
    <message>
        <source>%1 is outside the limit: a board has 3 to 5 files, 3 to 5 ranks and at most 16 squares</source>
        <translation>%1 está fuera del límite: un tablero tiene de 3 a 5 columnas, de 3 a 5 filas y como máximo 16 casillas</translation>
    </message>
    <message>
        <source>It could mean %1 or %2: write which.</source>
        <translation>Puede ser %1 o %2: escribe cuál.</translation>
    </message>
    <message>
        <source>No such pawn can go to %1.</source>
        <translation>Ningún peón así puede ir a %1.</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Blancas</translation>
    </message>
    <message>
        <source>The way is blocked. Pawns never capture in this game.</source>
        <translation>Paso bloqueado. En este juego los peones nunca capturan.</translation>
    </message>
    <message>
        <source>The way is blocked. Pawns only capture straight ahead.</source>
        <translation>Paso bloqueado. Los peones solo capturan de frente.</translation>
    </message>
    <message>
        <source>A pawn only goes straight ahead to capture.</source>
        <translation>Un peón solo va de frente para capturar.</translation>
    </message>
    <message>
        <source>Pawns only go diagonally in this game.</source>
        <translation>Aquí los peones solo van en diagonal.</translation>
    </message>
    <message>
        <source>Pawns only go straight ahead in this game.</source>
        <translation>Aquí los peones solo van de frente.</translation>
    </message>
    <message>
        <source>A rock is in the way.</source>
        <translation>Una roca cierra el paso.</translation>
    </message>
    <message>
        <source>A pawn can capture, and in this game it must.</source>
        <translation>Un peón puede capturar, y aquí es obligatorio.</translation>
    </message>
    <message>
        <source>White has no pawn.</source>
        <translation>Las Blancas no tienen ningún peón.</translation>
    </message>
    <message>
        <source>Black has no pawn.</source>
        <translation>Las Negras no tienen ningún peón.</translation>
    </message>
    <message>
        <source>A white pawn is already home, in the top row.</source>
        <translation>Un peón blanco ya está en la meta, en la fila de arriba.</translation>
    </message>
    <message>
        <source>A black pawn is already home, in the bottom row.</source>
        <translation>Un peón negro ya está en la meta, en la fila de abajo.</translation>
    </message>
</context>
<context>
    <name>PawnRules</name>
    <message>
        <source>Take away a pawn or a column, or let pawns step only one way.</source>
        <translation>Quita un peón o una columna, o haz que los peones avancen de una sola forma.</translation>
    </message>
    <message>
        <source>Take away a pawn, a row or a column, or put a rock in the way.</source>
        <translation>Quita un peón, una fila o una columna, o pon una roca en el camino.</translation>
    </message>
</context>
<context>
    <name>PawnWords</name>
    <message>
        <source>White</source>
        <translation>Blancas</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>Negras</translation>
    </message>
    <message>
        <source>%1 captures on %2</source>
        <translation>%1 captura en %2</translation>
    </message>
    <message>
        <source>%1 steps to %2</source>
        <translation>%1 avanza a %2</translation>
    </message>
    <message>
        <source>White on %1. Black on %2.</source>
        <translation>Blancas en %1. Negras en %2.</translation>
    </message>
    <message>
        <source>One turn is one side&apos;s move. On the 3×3 board a game lasts from three to seven turns.</source>
        <translation>Un turno es la jugada de un bando. En el tablero de 3×3, una partida dura de tres a siete turnos.</translation>
    </message>
    <message>
        <source>Click a pawn and then a square, or drag it. With the keyboard, use the arrow keys and Enter, or type a move such as a1a2.</source>
        <translation>Haz clic en un peón y luego en una casilla, o arrástralo. Con el teclado, usa las flechas e Intro, o escribe una jugada, como a1a2.</translation>
    </message>
    <message>
        <source>Its mirror image shares this box.</source>
        <translation>Su reflejo comparte esta caja.</translation>
    </message>
    <message>
        <source>Its mirror twin is box %1, which learns on its own.</source>
        <translation>Su gemela en espejo, la caja %1, aprende por separado.</translation>
    </message>
    <message>
        <source>You need %1 matchboxes, scissors and glue. Stick a label on each box, cut out the pawns and counters, and fill the boxes as the list says.</source>
        <translation>Necesitas %1 cajas de cerillas, tijeras y pegamento. Pega una etiqueta en cada caja, recorta los peones y las fichas, y llena las cajas según la lista.</translation>
    </message>
    <message>
        <source>Board, pawns and counters</source>
        <translation>Tablero, peones y fichas</translation>
    </message>
    <message>
        <source>The mirror</source>
        <translation>El espejo</translation>
    </message>
    <message>
        <source>The same box, in the mirror</source>
        <translation>La misma caja, en el espejo</translation>
    </message>
    <message>
        <source>You are White. Click a pawn!</source>
        <translation>Juegas con Blancas. ¡Pulsa un peón!</translation>
    </message>
    <message>
        <source>You are Black. Click a pawn!</source>
        <translation>Juegas con Negras. ¡Pulsa un peón!</translation>
    </message>
    <message>
        <source>Your pawn reached the far side.</source>
        <translation>Tu peón llegó al otro lado.</translation>
    </message>
    <message>
        <source>You are blocked and cannot move.</source>
        <translation>No puedes mover ningún peón.</translation>
    </message>
    <message>
        <source>It differs from the board on %1.</source>
        <translation>Se diferencia del tablero en %1.</translation>
    </message>
    <message>
        <source>A position and its mirror image share one box.</source>
        <translation>Una posición y su reflejo comparten caja.</translation>
    </message>
    <message>
        <source>Every position has a box of its own.</source>
        <translation>Cada posición tiene su propia caja.</translation>
    </message>
    <message>
        <source>This game began on the right, so each label is read in the mirror.</source>
        <translation>Esta partida empezó por la derecha, así que cada etiqueta se lee en el espejo.</translation>
    </message>
    <message>
        <source>The label shows the mirror image, so it is turned over.</source>
        <translation>La etiqueta muestra el reflejo, así que se invierte.</translation>
    </message>
    <message>
        <source>No label starts with c1-c2. If White opens that way, read the whole game in the mirror: swap left and right to find each box, and swap them back to make the move. In all other games, use the label that matches exactly.</source>
        <translation>Ninguna etiqueta empieza con c1-c2. Si las Blancas abren así, lee toda la partida en espejo: cambia izquierda por derecha para buscar cada caja, y deshaz el cambio para jugar. En las demás partidas, usa la etiqueta exacta.</translation>
    </message>
    <message>
        <source>If no label matches the board, swap left and right to find the box, and swap them back to make the move.</source>
        <translation>Si ninguna etiqueta coincide, cambia izquierda por derecha para buscar la caja, y deshaz el cambio para jugar.</translation>
    </message>
    <message>
        <source>This machine needs no mirror: every position has a box of its own, and mirror images learn separately.</source>
        <translation>Esta máquina no necesita espejo: cada posición tiene su caja, y los reflejos aprenden por separado.</translation>
    </message>
    <message>
        <source>%1 wide, %2 tall</source>
        <translation>%1 de ancho, %2 de alto</translation>
    </message>
    <message>
        <source>Step straight ahead</source>
        <translation>Avanza de frente</translation>
    </message>
    <message>
        <source>Capture at a slant</source>
        <translation>Captura en diagonal</translation>
    </message>
    <message>
        <source>Reach the far side</source>
        <translation>Llega al otro lado</translation>
    </message>
    <message>
        <source>Click a pawn, then a square.</source>
        <translation>Pulsa un peón, luego una casilla.</translation>
    </message>
    <message>
        <source>Move a pawn along the arrow!</source>
        <translation>¡Sigue la flecha!</translation>
    </message>
    <message>
        <source>Try another pawn!</source>
        <translation>¡Prueba otro peón!</translation>
    </message>
    <message>
        <source>Each side has a row of pawns. A larger board needs many more boxes.</source>
        <translation>Cada bando tiene una fila de peones. Un tablero más grande necesita muchas más cajas.</translation>
    </message>
    <message>
        <source>It shows the board&apos;s mirror image.</source>
        <translation>Muestra el reflejo del tablero.</translation>
    </message>
    <message>
        <source>Not this box</source>
        <translation>Esta caja no</translation>
    </message>
    <message>
        <source>In the mirror, the marked squares differ.</source>
        <translation>En espejo, las casillas marcadas cambian.</translation>
    </message>
    <message>
        <source>The marked squares differ.</source>
        <translation>Las casillas marcadas cambian.</translation>
    </message>
    <message>
        <source>This game is mirrored, so find its twin.</source>
        <translation>Esta partida va en espejo: busca su gemela.</translation>
    </message>
    <message>
        <source>Close! Here left and right are swapped.</source>
        <translation>¡Casi! Aquí izquierda y derecha están cambiadas.</translation>
    </message>
    <message>
        <source>Martin Gardner&apos;s own set, for the small board when you start.</source>
        <translation>Las de Martin Gardner, para el tablero pequeño cuando empiezas tú.</translation>
    </message>
    <message>
        <source>A pawn reached the far side.</source>
        <translation>Un peón llegó al otro lado.</translation>
    </message>
    <message>
        <source>All the others are captured.</source>
        <translation>Todos los otros fueron capturados.</translation>
    </message>
    <message>
        <source>The other side is blocked.</source>
        <translation>El otro bando está bloqueado.</translation>
    </message>
    <message>
        <source>With the classic 24 boxes, a game that you open on the right is read in the mirror. After 9 to 16 losses they cannot be beaten. Hints get you there in about 23 games.</source>
        <translation>Con las 24 cajas clásicas, una partida que abres por la derecha se lee en el espejo. Tras perder de 9 a 16 veces, son invencibles. Con pistas lo logras en unas 23 partidas.</translation>
    </message>
    <message>
        <source>Fill row 1 with white pawns, and the far row with black ones. The machine plays %1.</source>
        <translation>Llena la fila 1 de peones blancos y la última de negros. La máquina juega con %1.</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Tablero</translation>
    </message>
    <message>
        <source>Block every pawn</source>
        <translation>Bloquea cada peón</translation>
    </message>
    <message>
        <source>Capture every pawn</source>
        <translation>Captura cada peón</translation>
    </message>
    <message>
        <source>I read my box in the mirror.</source>
        <translation>Leo mi caja en el espejo.</translation>
    </message>
    <message>
        <source>I follow the arrow that matches it.</source>
        <translation>Sigo la flecha de esa bolita.</translation>
    </message>
    <message>
        <source>That arrow made me lose. Its bead is gone.</source>
        <translation>Esa flecha me hizo perder. Su bolita se fue.</translation>
    </message>
    <message>
        <source>Those arrows made me lose. Their beads are gone.</source>
        <translation>Esas flechas me hicieron perder. Sus bolitas se fueron.</translation>
    </message>
    <message>
        <source>My pawn reached the far side.</source>
        <translation>Mi peón llegó al otro lado.</translation>
    </message>
    <message>
        <source>My opponent reached the far side.</source>
        <translation>Mi rival llegó al otro lado.</translation>
    </message>
    <message>
        <source>I captured every pawn.</source>
        <translation>Capturé todos los peones.</translation>
    </message>
    <message>
        <source>I have no pawns left.</source>
        <translation>No me quedan peones.</translation>
    </message>
    <message>
        <source>I am blocked and cannot move.</source>
        <translation>Estoy bloqueado y no puedo mover.</translation>
    </message>
    <message>
        <source>My opponent is blocked.</source>
        <translation>Mi rival está bloqueado.</translation>
    </message>
    <message>
        <source>Get across, block me, or capture all my pawns.</source>
        <translation>Cruza el tablero, bloquéame o captura todos mis peones.</translation>
    </message>
    <message>
        <source>Touch a pawn, then a square.</source>
        <translation>Toca un peón, luego una casilla.</translation>
    </message>
    <message>
        <source>Martin Gardner invented this machine in 1962: matchboxes and beads that learn from losing.</source>
        <translation>Martin Gardner inventó esta máquina en 1962: cajas de cerillas y bolitas que aprenden al perder.</translation>
    </message>
    <message>
        <source>You are White. Touch a pawn!</source>
        <translation>Juegas con Blancas. ¡Toca un peón!</translation>
    </message>
    <message>
        <source>You are Black. Touch a pawn!</source>
        <translation>Juegas con Negras. ¡Toca un peón!</translation>
    </message>
    <message>
        <source>An invented game</source>
        <translation>Un juego inventado</translation>
    </message>
    <message>
        <source>%1, empty</source>
        <translation>%1, vacía</translation>
    </message>
    <message>
        <source>%1, white pawn</source>
        <translation>%1, peón blanco</translation>
    </message>
    <message>
        <source>%1, black pawn</source>
        <translation>%1, peón negro</translation>
    </message>
    <message>
        <source>%1, rock</source>
        <translation>%1, roca</translation>
    </message>
    <message>
        <source>The winner is blocked.</source>
        <translation>El ganador está bloqueado.</translation>
    </message>
    <message>
        <source>One side is blocked.</source>
        <translation>Un bando está bloqueado.</translation>
    </message>
    <message>
        <source>Rock on %1.</source>
        <translation>Roca en %1.</translation>
    </message>
    <message>
        <source>%1 To win: %2</source>
        <translation>%1 Para ganar: %2</translation>
    </message>
    <message>
        <source>The boxes know nothing about this game. They learn it just as they learn Hexapawn.</source>
        <translation>Las cajas no saben nada de este juego. Lo aprenden igual que aprenden Hexapawn.</translation>
    </message>
    <message>
        <source>Put the pawns where the board shows small ones. The machine plays %1.</source>
        <translation>Pon los peones sobre los pequeños del tablero. La máquina juega con %1.</translation>
    </message>
    <message>
        <source>White moves first.</source>
        <translation>Empiezan las Blancas.</translation>
    </message>
    <message>
        <source>A pawn steps one square straight ahead, onto an empty square.</source>
        <translation>Un peón avanza una casilla de frente, si está vacía.</translation>
    </message>
    <message>
        <source>A pawn steps one square diagonally forward, onto an empty square.</source>
        <translation>Un peón avanza una casilla en diagonal, si está vacía.</translation>
    </message>
    <message>
        <source>A pawn steps one square straight ahead or diagonally forward, onto an empty square.</source>
        <translation>Un peón avanza una casilla de frente o en diagonal, si está vacía.</translation>
    </message>
    <message>
        <source>Pawns never capture.</source>
        <translation>Ningún peón captura.</translation>
    </message>
    <message>
        <source>A pawn captures one square straight ahead.</source>
        <translation>Un peón captura un paso de frente.</translation>
    </message>
    <message>
        <source>A pawn captures one square diagonally forward.</source>
        <translation>Un peón captura un paso adelante en diagonal.</translation>
    </message>
    <message>
        <source>A pawn captures one square straight ahead or diagonally forward.</source>
        <translation>Un peón captura un paso adelante, de frente o en diagonal.</translation>
    </message>
    <message>
        <source>A side that can capture must capture.</source>
        <translation>Capturar es obligatorio.</translation>
    </message>
    <message>
        <source>No pawn can enter or capture a rock.</source>
        <translation>Ningún peón puede pisar ni capturar una roca.</translation>
    </message>
    <message>
        <source>You win by reaching the far side.</source>
        <translation>Ganas si llegas al otro lado.</translation>
    </message>
    <message>
        <source>You win by reaching the far side, or by capturing every enemy pawn.</source>
        <translation>Ganas si llegas al otro lado o si capturas todos los peones rivales.</translation>
    </message>
    <message>
        <source>ahead</source>
        <translation>de frente</translation>
    </message>
    <message>
        <source>diagonally</source>
        <translation>en diagonal</translation>
    </message>
    <message>
        <source>both ways</source>
        <translation>de ambas formas</translation>
    </message>
    <message>
        <source>Pawns step %1, and never capture.</source>
        <translation>Los peones avanzan %1 y nunca capturan.</translation>
    </message>
    <message>
        <source>Pawns step %1, and must capture %2.</source>
        <translation>Los peones avanzan %1 y deben capturar %2.</translation>
    </message>
    <message>
        <source>Pawns step %1, and capture %2.</source>
        <translation>Los peones avanzan %1 y capturan %2.</translation>
    </message>
    <message>
        <source>Get across, or block me.</source>
        <translation>Cruza el tablero o bloquéame.</translation>
    </message>
    <message>
        <source>Get across, or get blocked.</source>
        <translation>Cruza el tablero o déjate bloquear.</translation>
    </message>
    <message>
        <source>Get across.</source>
        <translation>Cruza el tablero.</translation>
    </message>
    <message>
        <source>Get across, get blocked, or capture all my pawns.</source>
        <translation>Cruza el tablero, déjate bloquear o captura todos mis peones.</translation>
    </message>
    <message>
        <source>Get across, or capture all my pawns.</source>
        <translation>Cruza el tablero o captura todos mis peones.</translation>
    </message>
    <message>
        <source>Have no move left</source>
        <translation>Quédate sin jugadas</translation>
    </message>
    <message>
        <source>Step at a slant</source>
        <translation>Avanza en diagonal</translation>
    </message>
    <message>
        <source>Step ahead or at a slant</source>
        <translation>Avanza de frente o en diagonal</translation>
    </message>
    <message>
        <source>Never capture</source>
        <translation>Nunca captures</translation>
    </message>
    <message>
        <source>Capture straight ahead</source>
        <translation>Captura de frente</translation>
    </message>
    <message>
        <source>Capture ahead or at a slant</source>
        <translation>Captura de frente o en diagonal</translation>
    </message>
    <message>
        <source>Capture if you can</source>
        <translation>Si puedes, captura</translation>
    </message>
    <message>
        <source>No way through a rock</source>
        <translation>Las rocas cierran el paso</translation>
    </message>
    <message>
        <source>A side with no move is blocked. Whoever is blocked loses, so there are no draws.</source>
        <translation>Un bando sin jugadas está bloqueado. Quien queda bloqueado pierde, así que no hay empates.</translation>
    </message>
    <message>
        <source>A side with no move is blocked. Whoever is blocked wins.</source>
        <translation>Un bando sin jugadas está bloqueado. El bloqueado gana.</translation>
    </message>
    <message>
        <source>A side with no move is blocked. The game is then a draw.</source>
        <translation>Un bando sin jugadas está bloqueado. Entonces hay empate.</translation>
    </message>
    <message>
        <source>Blocked is a draw</source>
        <translation>Bloqueo es empate</translation>
    </message>
    <message>
        <source>reaches the far side</source>
        <extracomment>A clue: what a move does.</extracomment>
        <translation>llega al otro lado</translation>
    </message>
    <message>
        <source>takes a pawn</source>
        <translation>captura un peón</translation>
    </message>
    <message>
        <source>can be taken</source>
        <translation>está en peligro</translation>
    </message>
    <message>
        <source>is guarded</source>
        <translation>está protegido</translation>
    </message>
    <message>
        <source>blocks a pawn</source>
        <translation>bloquea un peón</translation>
    </message>
    <message>
        <source>lets a pawn through</source>
        <translation>deja pasar un peón</translation>
    </message>
    <message>
        <source>has a free run</source>
        <translation>tiene vía libre</translation>
    </message>
    <message>
        <source>is on the edge</source>
        <translation>está en el borde</translation>
    </message>
</context>
<context>
    <name>Plan</name>
    <message>
        <source>The matchboxes</source>
        <translation>Las cajas de cerillas</translation>
    </message>
    <message>
        <source>Invent a game</source>
        <translation>Inventar un juego</translation>
    </message>
    <message>
        <source>From boxes to AI</source>
        <translation>De las cajas a la IA</translation>
    </message>
    <message>
        <source>Lesson %1</source>
        <translation>Lección %1</translation>
    </message>
    <message>
        <source>Print a worksheet and the exit questions for each pupil, and the key for yourself. If Hexapawn is new to you, read the Background page.</source>
        <translation>Imprime una hoja de trabajo y las preguntas finales por alumno, y las soluciones para ti. Si no conoces Hexapawn, lee la página Fundamentos.</translation>
    </message>
    <message>
        <source>Each pupil answers the three questions alone, and hands them in.</source>
        <translation>Cada alumno responde por su cuenta las tres preguntas y las entrega.</translation>
    </message>
    <message>
        <source>A machine can learn without understanding: it tries moves by chance, and drops those that lose.</source>
        <translation>Una máquina puede aprender sin entender: prueba jugadas al azar y descarta las que pierden.</translation>
    </message>
    <message>
        <source>What this machine knows can be seen and counted.</source>
        <translation>Lo que sabe esta máquina se puede ver y contar.</translation>
    </message>
    <message>
        <source>You need a projector, and a device for each pair. Without devices, print the kit&apos;s flat cards, and give each group a die.</source>
        <translation>Necesitas un proyector y un dispositivo por pareja. Sin dispositivos, imprime las tarjetas del kit y da un dado a cada grupo.</translation>
    </message>
    <message>
        <source>The rules</source>
        <translation>Las reglas</translation>
    </message>
    <message>
        <source>Two pupils play on the screen. A pawn steps ahead or takes on a slant. Reach the far side, or leave the other side without a move.</source>
        <translation>Dos alumnos juegan en la pantalla. Un peón avanza de frente o captura en diagonal. Gana quien llega al otro lado o deja al rival sin jugadas.</translation>
    </message>
    <message>
        <source>Could a heap of matchboxes learn this game?</source>
        <translation>¿Podría aprender este juego un montón de cajas de cerillas?</translation>
    </message>
    <message>
        <source>Collect guesses, and come back to them at the end.</source>
        <translation>Anota sus ideas y vuelve a ellas al final.</translation>
    </message>
    <message>
        <source>The class plays the machine</source>
        <translation>La clase juega contra la máquina</translation>
    </message>
    <message>
        <source>A pupil finds each box and shakes it. After a win, stop before the bead goes. Press Hint if no win comes.</source>
        <translation>Un alumno busca cada caja y la agita. Cuando gane la clase, detente antes de quitar la bolita. Si no logran ganar, pulsa Pista.</translation>
    </message>
    <message>
        <source>Which bead is to blame?</source>
        <translation>¿Qué bolita tiene la culpa?</translation>
    </message>
    <message>
        <source>The last one for which the machine had a choice. Every bead in a box is equally likely.</source>
        <translation>La última con la que la máquina pudo elegir. Todas las bolitas de una caja son igual de probables.</translation>
    </message>
    <message>
        <source>Pairs teach their own machine</source>
        <translation>Cada pareja enseña a su máquina</translation>
    </message>
    <message>
        <source>Pupils predict on the worksheet first, and then play.</source>
        <translation>Los alumnos primero predicen en la hoja de trabajo y luego juegan.</translation>
    </message>
    <message>
        <source>Why do flags fall only when the machine loses?</source>
        <translation>¿Por qué solo caen banderines cuando la máquina pierde?</translation>
    </message>
    <message>
        <source>A flag is a game that you can still win. Only a loss takes a bead, and with it every flag behind that bead.</source>
        <translation>Un banderín es una partida que aún puedes ganar. Solo una derrota quita una bolita, y entonces caen los banderines que dependían de ella.</translation>
    </message>
    <message>
        <source>A coach finishes the job</source>
        <translation>Un entrenador termina el trabajo</translation>
    </message>
    <message>
        <source>Watch for a minute, until the machine is unbeatable. Then let a confident pupil try.</source>
        <translation>Deja que miren un minuto, hasta que la máquina sea invencible. Luego, que pruebe quien se atreva.</translation>
    </message>
    <message>
        <source>Is the machine thinking now?</source>
        <translation>¿Ahora la máquina piensa?</translation>
    </message>
    <message>
        <source>No. It still picks beads by chance, but the beads that lose are gone.</source>
        <translation>No. Sigue sacando bolitas al azar, pero las que pierden ya no están.</translation>
    </message>
    <message>
        <source>The fastest teacher</source>
        <translation>El maestro más rápido</translation>
    </message>
    <message>
        <source>Do you learn more from winning or from losing?</source>
        <translation>¿Aprendes más al ganar o al perder?</translation>
    </message>
    <message>
        <source>This machine learns only from losing, so the opponent who wins most teaches fastest.</source>
        <translation>Esta máquina solo aprende al perder, así que el rival que más gana enseña más rápido.</translation>
    </message>
    <message>
        <source>“The machine thinks ahead.”</source>
        <translation>«La máquina piensa sus jugadas».</translation>
    </message>
    <message>
        <source>It only shakes a box. Let a pupil do its work by hand.</source>
        <translation>Solo agita una caja. Deja que un alumno haga ese trabajo a mano.</translation>
    </message>
    <message>
        <source>“Somebody put the good moves in.”</source>
        <translation>«Alguien le puso las jugadas buenas».</translation>
    </message>
    <message>
        <source>A new machine has a bead for every move, good or bad. People chose only the rule for learning.</source>
        <translation>Una máquina nueva tiene una bolita por jugada, buena o mala. Las personas solo eligieron la regla para aprender.</translation>
    </message>
    <message>
        <source>“Every game makes it better.”</source>
        <translation>«Mejora con cada partida».</translation>
    </message>
    <message>
        <source>A game that it wins changes nothing.</source>
        <translation>Una partida que gana no cambia nada.</translation>
    </message>
    <message>
        <source>Where is what the machine knows?</source>
        <translation>¿Dónde está lo que sabe la máquina?</translation>
    </message>
    <message>
        <source>In its boxes: in which beads are left, and which have gone.</source>
        <translation>En sus cajas: en qué bolitas quedan y cuáles ya no están.</translation>
    </message>
    <message>
        <source>Does the machine learn when it wins?</source>
        <translation>¿Aprende la máquina cuando gana?</translation>
    </message>
    <message>
        <source>No. Only a loss takes a bead.</source>
        <translation>No. Solo una derrota quita una bolita.</translation>
    </message>
    <message>
        <source>Does the machine understand the game? How can you tell?</source>
        <translation>¿Entiende la máquina el juego? ¿Cómo lo sabes?</translation>
    </message>
    <message>
        <source>No. Anyone can work the boxes without knowing the rules.</source>
        <translation>No. Cualquiera puede manejar las cajas sin saber las reglas.</translation>
    </message>
    <message>
        <source>One way of learning works for many games.</source>
        <translation>Una misma forma de aprender sirve para muchos juegos.</translation>
    </message>
    <message>
        <source>A slightly larger game needs far more boxes, and far more games to learn.</source>
        <translation>Un juego un poco más grande necesita muchas más cajas y muchas más partidas para aprenderlo.</translation>
    </message>
    <message>
        <source>You need a projector, and a device for each pair. Without devices, pairs draw their games, and try them in turn on your screen.</source>
        <translation>Necesitas un proyector y un dispositivo por pareja. Sin dispositivos, las parejas dibujan sus juegos y los prueban por turnos en tu pantalla.</translation>
    </message>
    <message>
        <source>Looking back</source>
        <translation>Repaso</translation>
    </message>
    <message>
        <source>Play one game against a new machine.</source>
        <translation>Juega una partida contra una máquina nueva.</translation>
    </message>
    <message>
        <source>What would the machine need for another game?</source>
        <translation>¿Qué necesitaría la máquina para otro juego?</translation>
    </message>
    <message>
        <source>A box for each position, and a bead for each move. The rule for learning stays the same.</source>
        <translation>Una caja por posición y una bolita por jugada. La regla para aprender no cambia.</translation>
    </message>
    <message>
        <source>Change one thing</source>
        <translation>Cambia una sola cosa</translation>
    </message>
    <message>
        <source>Pupils predict on the worksheet. Then add a column, add a row and put down a rock, and watch the heap of boxes.</source>
        <translation>Los alumnos predicen en la hoja de trabajo. Luego añade una columna, una fila y una roca, y observa el montón de cajas.</translation>
    </message>
    <message>
        <source>Will the heap grow or shrink?</source>
        <translation>¿El montón crecerá o se achicará?</translation>
    </message>
    <message>
        <source>More room and more pawns make it grow. A rock usually makes it shrink.</source>
        <translation>Con más espacio y más peones, crece. Con una roca, suele achicarse.</translation>
    </message>
    <message>
        <source>Pairs invent a game</source>
        <translation>Cada pareja inventa un juego</translation>
    </message>
    <message>
        <source>Each pair changes one thing at a time, notes what happens, and names its game.</source>
        <translation>Cada pareja cambia una sola cosa cada vez, anota qué pasa y pone nombre a su juego.</translation>
    </message>
    <message>
        <source>Is your game fair?</source>
        <translation>¿Es justo tu juego?</translation>
    </message>
    <message>
        <source>If a game cannot be drawn, one side can always force a win. The page says which.</source>
        <translation>Si en un juego no hay empates, un bando siempre puede forzar la victoria. La página dice cuál.</translation>
    </message>
    <message>
        <source>Teach a machine your game</source>
        <translation>Enseña tu juego a una máquina</translation>
    </message>
    <message>
        <source>Each pair starts a machine for its game, and beats it a few times. Then the pairs change seats.</source>
        <translation>Cada pareja crea una máquina para su juego y le gana varias veces. Luego las parejas cambian de lugar.</translation>
    </message>
    <message>
        <source>Who told the machine how to play your game well?</source>
        <translation>¿Quién le dijo a la máquina cómo jugar bien a tu juego?</translation>
    </message>
    <message>
        <source>Nobody. It was given the legal moves, and told when it had lost.</source>
        <translation>Nadie. Solo se le dieron las jugadas válidas y se le avisó cuando perdía.</translation>
    </message>
    <message>
        <source>Which game is learned fastest?</source>
        <translation>¿Qué juego se aprende más rápido?</translation>
    </message>
    <message>
        <source>Why do some games take so much longer?</source>
        <translation>¿Por qué algunos juegos llevan mucho más tiempo?</translation>
    </message>
    <message>
        <source>Each box must learn alone, so more boxes need more games.</source>
        <translation>Cada caja aprende por separado: a más cajas, más partidas.</translation>
    </message>
    <message>
        <source>“A machine that knows one game can play the next.”</source>
        <translation>«Una máquina que sabe un juego puede jugar a otro».</translation>
    </message>
    <message>
        <source>Its boxes show other positions, so it starts again from nothing.</source>
        <translation>Sus cajas muestran otras posiciones, así que empieza de cero.</translation>
    </message>
    <message>
        <source>“Twice the board needs twice the boxes.”</source>
        <translation>«El doble de tablero necesita el doble de cajas».</translation>
    </message>
    <message>
        <source>Positions multiply. Compare the heaps for 3×3 and 4×4.</source>
        <translation>Las posiciones se multiplican. Compara los montones de 3×3 y 4×4.</translation>
    </message>
    <message>
        <source>What makes a game need more boxes?</source>
        <translation>¿Qué hace que un juego necesite más cajas?</translation>
    </message>
    <message>
        <source>More positions: more squares, more pawns or more ways to move.</source>
        <translation>Más posiciones: más casillas, más peones o más formas de mover.</translation>
    </message>
    <message>
        <source>What stays the same when the machine learns a new game?</source>
        <translation>¿Qué no cambia cuando la máquina aprende un juego nuevo?</translation>
    </message>
    <message>
        <source>The rule: pick a bead by chance, and take it away after a loss.</source>
        <translation>La regla: sacar una bolita al azar y quitarla tras una derrota.</translation>
    </message>
    <message>
        <source>Could matchboxes learn chess? Why, or why not?</source>
        <translation>¿Podrían las cajas aprender ajedrez? ¿Por qué?</translation>
    </message>
    <message>
        <source>Not in practice. Chess has far too many positions for a box each.</source>
        <translation>En la práctica, no. El ajedrez tiene demasiadas posiciones para dar una caja a cada una.</translation>
    </message>
    <message>
        <source>Today&apos;s AI keeps numbers, not a list of cases, and so can handle cases that it never saw. That is generalising.</source>
        <translation>La IA actual guarda números, no una lista de casos, y por eso resuelve casos que nunca vio. Eso es generalizar.</translation>
    </message>
    <message>
        <source>It learns what it is shown, and can be good without being right.</source>
        <translation>Aprende lo que se le muestra, y puede ser buena sin acertar siempre.</translation>
    </message>
    <message>
        <source>You need a projector, and a device for each pair. Without devices, pupils take turns at your screen.</source>
        <translation>Necesitas un proyector y un dispositivo por pareja. Sin dispositivos, los alumnos se turnan en tu pantalla.</translation>
    </message>
    <message>
        <source>Pupils should know the matchboxes, from lesson 1. With eight-year-olds, take two lessons, and read the questions aloud. The Explain tasks are for homework.</source>
        <translation>Los alumnos deben conocer las cajas, de la lección 1. Con niños de ocho años, usa dos sesiones y lee las preguntas en voz alta. Las tareas «Explica» son para casa.</translation>
    </message>
    <message>
        <source>Let the class vote, and click its guess.</source>
        <translation>La clase vota. Haz clic en su respuesta.</translation>
    </message>
    <message>
        <source>What could a machine keep in place of boxes?</source>
        <translation>¿Qué podría guardar una máquina en vez de cajas?</translation>
    </message>
    <message>
        <source>Rules of thumb that work in many positions.</source>
        <translation>Reglas prácticas que sirvan en muchas posiciones.</translation>
    </message>
    <message>
        <source>Meet the dial machine</source>
        <translation>Conoce la máquina de diales</translation>
    </message>
    <message>
        <source>Which dials turned, and why?</source>
        <translation>¿Qué diales giraron y por qué?</translation>
    </message>
    <message>
        <source>The clues of the winner&apos;s moves went up, and those of the machine&apos;s moves down. A good clue can get the blame, and then flags come back.</source>
        <translation>Subieron las señales de las jugadas del ganador y bajaron las de la máquina. Una señal buena puede cargar con la culpa, y entonces vuelven banderines.</translation>
    </message>
    <message>
        <source>Pairs turn the dials</source>
        <translation>Las parejas giran los diales</translation>
    </message>
    <message>
        <source>Pupils add up the scores on the worksheet, and then set the dials by hand.</source>
        <translation>Los alumnos suman los puntos en la hoja de trabajo y luego ajustan los diales a mano.</translation>
    </message>
    <message>
        <source>Can you set the dials better than the machine learns to?</source>
        <translation>¿Puedes ajustar los diales mejor que la máquina?</translation>
    </message>
    <message>
        <source>With eight dials, yes. With billions, nobody can: that is why machines are trained.</source>
        <translation>Con ocho diales, sí. Con miles de millones, nadie puede: por eso se entrena a las máquinas.</translation>
    </message>
    <message>
        <source>How can the dials know a position that they never saw?</source>
        <translation>¿Cómo conocen los diales una posición que nunca vieron?</translation>
    </message>
    <message>
        <source>They know its clues. Every game teaches them about all positions at once.</source>
        <translation>Conocen sus señales. Cada partida les enseña sobre todas las posiciones a la vez.</translation>
    </message>
    <message>
        <source>Let the class vote. Dials generalise only from their practice, and this time that is one-sided.</source>
        <translation>La clase vota. Los diales solo generalizan a partir de su práctica, y esta vez es poco variada.</translation>
    </message>
    <message>
        <source>Where could this be unfair to people?</source>
        <translation>¿Dónde podría ser esto injusto para las personas?</translation>
    </message>
    <message>
        <source>A program that has heard only adults may not understand children. This is called bias.</source>
        <translation>Un programa que solo ha oído a adultos quizá no entienda a los niños. Eso se llama sesgo.</translation>
    </message>
    <message>
        <source>Let the class vote. Then press “Find the weak spot”. A pupil plays, and may press Hint.</source>
        <translation>La clase vota. Luego pulsa «Buscar el punto débil». Juega un alumno, que puede pulsar Pista.</translation>
    </message>
    <message>
        <source>Would you have found the weak spot by watching the machine win?</source>
        <translation>¿Habrías encontrado el punto débil viendo ganar a la máquina?</translation>
    </message>
    <message>
        <source>And a chatbot?</source>
        <translation>¿Y un chatbot?</translation>
    </message>
    <message>
        <source>Is a chatbot more like the boxes or the dials?</source>
        <translation>¿Un chatbot se parece más a las cajas o a los diales?</translation>
    </message>
    <message>
        <source>The dials. But it has billions, found its own clues, and does not learn while you chat.</source>
        <translation>A los diales. Pero tiene miles de millones, halló sus propias señales y no aprende mientras chateas.</translation>
    </message>
    <message>
        <source>“AI stores every case.”</source>
        <translation>«La IA guarda todos los casos».</translation>
    </message>
    <message>
        <source>The dials store no position, and still play new ones.</source>
        <translation>Los diales no guardan posiciones, y aun así juegan en las nuevas.</translation>
    </message>
    <message>
        <source>“AI learns while I use it.”</source>
        <translation>«La IA aprende mientras la uso».</translation>
    </message>
    <message>
        <source>These robots do. Most AI is trained first, and then used as it is, as with Game &gt; Pause learning.</source>
        <translation>Estos robots, sí. Casi toda IA se entrena primero y luego se usa tal cual, como con Juego &gt; Pausar el aprendizaje.</translation>
    </message>
    <message>
        <source>“With enough practice, AI is always right.”</source>
        <translation>«Con suficiente práctica, la IA siempre acierta».</translation>
    </message>
    <message>
        <source>After a thousand games, the dials still have weak spots.</source>
        <translation>Tras mil partidas, los diales aún tienen puntos débiles.</translation>
    </message>
    <message>
        <source>Does a chatbot keep an answer for every question, as the boxes keep a move?</source>
        <translation>¿Guarda un chatbot una respuesta para cada pregunta, como las cajas guardan jugadas?</translation>
    </message>
    <message>
        <source>No. It keeps numbers, like the dials, and works out each answer.</source>
        <translation>No. Guarda números, como los diales, y calcula cada respuesta.</translation>
    </message>
    <message>
        <source>An AI is shown only one kind of example. What can go wrong?</source>
        <translation>A una IA solo le muestran un tipo de ejemplos. ¿Qué puede salir mal?</translation>
    </message>
    <message>
        <source>It may fail on the other kinds, and so be unfair.</source>
        <translation>Puede fallar con los otros tipos, y así ser injusta.</translation>
    </message>
    <message>
        <source>An AI is right nine times in ten. What should you do with its next answer?</source>
        <translation>Una IA acierta nueve de cada diez veces. ¿Qué debes hacer con su próxima respuesta?</translation>
    </message>
    <message>
        <source>Check it if it matters. Good is not perfect.</source>
        <translation>Comprobarla si es importante. Ser bueno no es ser perfecto.</translation>
    </message>
    <message>
        <source>Pupils learn that</source>
        <translation>Qué aprenden los alumnos</translation>
    </message>
    <message>
        <source>Before the lesson</source>
        <translation>Antes de la lección</translation>
    </message>
    <message>
        <source>The lesson, by minutes</source>
        <translation>La lección, minuto a minuto</translation>
    </message>
    <message>
        <source>Exit questions</source>
        <translation>Preguntas finales</translation>
    </message>
    <message>
        <source>Ask: %1</source>
        <translation>Pregunta: %1</translation>
    </message>
    <message>
        <source>The class plays until it has won twice. After the first win, read out the sums. Press Hint if no win comes.</source>
        <translation>La clase juega hasta ganar dos veces. Tras la primera victoria, lee las sumas en voz alta. Si no logran ganar, pulsa Pista.</translation>
    </message>
    <message>
        <source>Hardly: winning often proves nothing. The card “My mistake” shows the weak spot, where a losing move had the highest score. Turning dials can mend that, and can open new ways.</source>
        <translation>Difícilmente: ganar mucho no prueba nada. La tarjeta «Mi error» muestra el punto débil: una jugada perdedora tenía más puntos. Girar los diales puede arreglarlo, y abrir caminos nuevos.</translation>
    </message>
    <message>
        <source>Read the table together.</source>
        <translation>Lee la tabla con la clase.</translation>
    </message>
    <message>
        <source>Misunderstandings to listen for</source>
        <translation>Errores frecuentes</translation>
    </message>
</context>
<context>
    <name>Position</name>
    <message>
        <source>%1 is no sign for a square: write W, B, # for a rock and . for an empty square, with / between the rows</source>
        <translation>%1 no es un signo de casilla: escribe W, B, # para una roca y . para una casilla vacía, con / entre las filas</translation>
    </message>
    <message>
        <source>the rows are uneven: row 1 has %1 squares, and row %2 has %3</source>
        <translation>las filas son desiguales: la fila 1 tiene %1 casillas y la fila %2 tiene %3</translation>
    </message>
    <message>
        <source>the board is %1 wide and %2 tall, but a side has 2 to 5 squares</source>
        <translation>el tablero mide %1 de ancho y %2 de alto, pero un lado tiene de 2 a 5 casillas</translation>
    </message>
</context>
<context>
    <name>Program</name>
    <message>
        <source>The same seed gives the same draws.</source>
        <translation>Con la misma semilla salen las mismas bolitas.</translation>
    </message>
    <message>
        <source>Write the kit for real matchboxes as a PDF, without a window.</source>
        <translation>Escribe en PDF el kit para cajas de cerillas de verdad, sin abrir una ventana.</translation>
    </message>
    <message>
        <source>The kit&apos;s paper.</source>
        <translation>El papel del kit.</translation>
    </message>
    <message>
        <source>The size of the kit&apos;s labels in millimetres; 50x34 if not given.</source>
        <translation>El tamaño de las etiquetas del kit en milímetros; 50x34 si no se indica.</translation>
    </message>
    <message>
        <source>%1 is neither a4 nor letter</source>
        <translation>%1 no es a4 ni letter</translation>
    </message>
    <message>
        <source>%1 is not a size from 30x20 to 100x70</source>
        <translation>%1 no es un tamaño de 30x20 a 100x70</translation>
    </message>
    <message>
        <source>--export-kit names the PDF to write, and must not overwrite a brain</source>
        <translation>--export-kit indica el PDF que se va a escribir, y no debe sobrescribir un cerebro</translation>
    </message>
    <message>
        <source>Play Hexapawn against 24 matchboxes, and watch them learn.

Usage:
%1

Options:
%2</source>
        <translation>Juega a Hexapawn contra 24 cajas de cerillas y mira cómo aprenden.

Uso:
%1

Opciones:
%2</translation>
    </message>
    <message>
        <source>Do not start the guided first game.</source>
        <translation>No inicia la primera partida guiada.</translation>
    </message>
    <message>
        <source>Fill the screen with a machine that visitors cannot leave or harm.</source>
        <translation>Llena la pantalla con una máquina que los visitantes no pueden cerrar ni dañar.</translation>
    </message>
    <message>
        <source>How long the exhibit waits for a visitor; 90 if not given.</source>
        <translation>Cuánto espera la exposición a un visitante; 90 si no se indica.</translation>
    </message>
    <message>
        <source>give --exhibit or --export-kit, not both</source>
        <translation>indica --exhibit o --export-kit, pero no ambos</translation>
    </message>
    <message>
        <source>Let the exhibit play sounds; it is muted otherwise.</source>
        <translation>Activa el sonido de la exposición; si no, está en silencio.</translation>
    </message>
    <message>
        <source>The games that the exhibit&apos;s visitors may pick, with commas; all if not given.</source>
        <translation>Los juegos que pueden elegir los visitantes de la exposición, con comas; todos si no se indica.</translation>
    </message>
    <message>
        <source>A kit in pure black and white, for a photocopier.</source>
        <translation>Un kit en blanco y negro puro, para fotocopiar.</translation>
    </message>
    <message>
        <source>A kit with flat cards only, which needs no matchboxes and no glue.</source>
        <translation>Un kit solo con tarjetas, que no necesita cajas de cerillas ni pegamento.</translation>
    </message>
    <message>
        <source>A kit without the teacher&apos;s key.</source>
        <translation>Un kit sin la hoja de soluciones.</translation>
    </message>
    <message>
        <source>--%1 needs --%2</source>
        <translation>--%1 necesita --%2</translation>
    </message>
    <message>
        <source>
The exhibit&apos;s new machine:
%1</source>
        <translation>
La máquina nueva de la exposición:
%1</translation>
    </message>
    <message>
        <source>this machine has dials, so there are no matchboxes to print</source>
        <translation>esta máquina tiene diales, así que no hay cajas que imprimir</translation>
    </message>
</context>
<context>
    <name>Prompts</name>
    <message>
        <source>Cause: %1</source>
        <translation>Causa: %1</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Todos los archivos</translation>
    </message>
    <message>
        <source>“%1” could not be saved. If there was such a file, it is unchanged.</source>
        <translation>No se pudo guardar «%1». Si el archivo ya existía, no ha cambiado.</translation>
    </message>
    <message>
        <source>“%1” exists already. Do you want to replace it?</source>
        <translation>«%1» ya existe. ¿Quieres reemplazarlo?</translation>
    </message>
    <message>
        <source>Hexapawn brains</source>
        <translation>Cerebros de Hexapawn</translation>
    </message>
    <message>
        <source>“%1” could not be opened. Nothing has changed.</source>
        <translation>No se pudo abrir «%1». No ha cambiado nada.</translation>
    </message>
    <message>
        <source>Hexapawn duels</source>
        <translation>Duelos de Hexapawn</translation>
    </message>
    <message>
        <source>Hexapawn classes</source>
        <translation>Clases de Hexapawn</translation>
    </message>
    <message>
        <source>Brains, duels, classes and written games</source>
        <translation>Cerebros, duelos, clases y partidas anotadas</translation>
    </message>
</context>
<context>
    <name>Question</name>
    <message>
        <source>Which teacher teaches fastest?</source>
        <translation>¿Qué maestro enseña más rápido?</translation>
    </message>
    <message>
        <source>Punishment or reward: which is faster?</source>
        <translation>Castigo o premio: ¿qué es más rápido?</translation>
    </message>
    <message>
        <source>Which number of boxes learns fastest?</source>
        <translation>¿Con cuántas cajas se aprende más rápido?</translation>
    </message>
    <message>
        <source>Which game is learned fastest?</source>
        <translation>¿Qué juego se aprende más rápido?</translation>
    </message>
    <message>
        <source>Which machine runs out of beads?</source>
        <translation>¿Qué máquina se queda sin bolitas?</translation>
    </message>
    <message>
        <source>%1 boxes</source>
        <translation>%1 cajas</translation>
    </message>
    <message>
        <source>As Donald Michie&apos;s MENACE began.</source>
        <translation>Como empezaba MENACE, de Donald Michie.</translation>
    </message>
    <message>
        <source>As a new machine begins here.</source>
        <translation>Como empieza aquí una máquina nueva.</translation>
    </message>
    <message>
        <source>%1 beads for each first move</source>
        <translation>%1 bolitas por cada primera jugada</translation>
    </message>
    <message>
        <source>Your own experiment</source>
        <translation>Tu propio experimento</translation>
    </message>
</context>
<context>
    <name>RemarkCaptions</name>
    <message>
        <source>Try the white arrow!</source>
        <translation>¡Prueba la flecha blanca!</translation>
    </message>
    <message>
        <source>No win is left, but you can draw.</source>
        <translation>Ya no puedes ganar, pero sí empatar.</translation>
    </message>
    <message>
        <source>Hint: %1</source>
        <translation>Pista: %1</translation>
    </message>
    <message>
        <source>You need luck too: a bead decides.</source>
        <translation>También necesitas suerte: una bolita decide.</translation>
    </message>
    <message>
        <source>If you keep following the hints, your chance of winning is %1.</source>
        <translation>Si sigues las pistas, tu probabilidad de ganar es de %1.</translation>
    </message>
    <message>
        <source>No hint can help</source>
        <translation>Ninguna pista sirve</translation>
    </message>
    <message>
        <source>No win is left at all.</source>
        <translation>Ya no queda ninguna victoria.</translation>
    </message>
    <message>
        <source>No win is left in this game</source>
        <translation>Ya no puedes ganar esta partida</translation>
    </message>
    <message>
        <source>Try a new one!</source>
        <translation>¡Prueba con otra!</translation>
    </message>
    <message>
        <source>Hands-on mode</source>
        <translation>Modo manual</translation>
    </message>
    <message>
        <source>Move, then find and shake the box yourself.</source>
        <translation>Mueve, luego busca y agita tú la caja.</translation>
    </message>
    <message>
        <source>Space does the next chore for you.</source>
        <translation>La barra espaciadora hace el siguiente paso.</translation>
    </message>
    <message>
        <source>That bead has gone</source>
        <translation>Esa bolita se fue</translation>
    </message>
    <message>
        <source>Take it out of the real box too.</source>
        <translation>Quítala también de la caja de verdad.</translation>
    </message>
    <message>
        <source>Not that one</source>
        <translation>Esa no</translation>
    </message>
    <message>
        <source>Go in order: box %1 is next.</source>
        <translation>En orden: sigue la caja %1.</translation>
    </message>
    <message>
        <source>A box keeps its only bead. Go back.</source>
        <translation>Una caja conserva su única bolita. Vuelve atrás.</translation>
    </message>
    <message>
        <source>Games imported</source>
        <translation>Partidas importadas</translation>
    </message>
    <message>
        <source>Training is done</source>
        <translation>Entrenamiento terminado</translation>
    </message>
    <message>
        <source>Training stopped</source>
        <translation>Entrenamiento detenido</translation>
    </message>
    <message>
        <source>With hints you are sure to beat me.</source>
        <translation>Con pistas, seguro que me ganas.</translation>
    </message>
    <message>
        <source>Now I have no name.</source>
        <translation>Ahora no tengo nombre.</translation>
    </message>
    <message>
        <source>Hello, I am %1!</source>
        <translation>¡Hola, soy %1!</translation>
    </message>
    <message>
        <source>I drew no bead from that box.</source>
        <translation>No saqué ninguna bolita de esa caja.</translation>
    </message>
    <message>
        <source>I didn&apos;t draw that bead.</source>
        <translation>No saqué esa bolita.</translation>
    </message>
    <message>
        <source>I still had a choice after that move.</source>
        <translation>Después de esa jugada aún podía elegir.</translation>
    </message>
    <message>
        <source>I won %1 and lost %2.</source>
        <translation>Gané %1 y perdí %2.</translation>
    </message>
    <message>
        <source>I won %1, drew %2 and lost %3.</source>
        <translation>Gané %1, empaté %2 y perdí %3.</translation>
    </message>
    <message>
        <source>Now I am unbeatable!</source>
        <translation>¡Ahora soy invencible!</translation>
    </message>
    <message>
        <source>Since game %1, no way to beat me is left.</source>
        <translation>Desde la partida %1 no quedan caminos para ganarme.</translation>
    </message>
    <message>
        <source>I can never become unbeatable.</source>
        <translation>Nunca podré ser invencible.</translation>
    </message>
    <message>
        <source>I am unbeatable already.</source>
        <translation>Ya soy invencible.</translation>
    </message>
    <message>
        <source>I only beat careless players!</source>
        <translation>¡Solo gano a los distraídos!</translation>
    </message>
    <message>
        <source>An expert still wins %1 of 100.</source>
        <translation>Un experto aún gana %1 de 100.</translation>
    </message>
    <message>
        <source>You need luck too: my scores can tie.</source>
        <translation>También necesitas suerte: mis jugadas pueden empatar.</translation>
    </message>
    <message>
        <source>Learning is paused, so I learn nothing.</source>
        <translation>Aprendizaje en pausa: no aprendo nada.</translation>
    </message>
    <message>
        <source>100,000 games! I may never be unbeatable.</source>
        <translation>¡100.000 partidas! Quizá nunca sea invencible.</translation>
    </message>
</context>
<context>
    <name>RuleWords</name>
    <message>
        <source>Keep the last bead</source>
        <translation>Conservar la última bolita</translation>
    </message>
    <message>
        <source>Resign when empty</source>
        <translation>Rendirse sin bolitas</translation>
    </message>
    <message>
        <source>Reward and punish</source>
        <translation>Premiar y castigar</translation>
    </message>
    <message>
        <source>A loss costs the last bead drawn, but no box is ever emptied.</source>
        <translation>Una derrota cuesta la última bolita sacada, pero ninguna caja se vacía.</translation>
    </message>
    <message>
        <source>Gardner&apos;s rule: a loss costs the last bead drawn, and an empty box gives up.</source>
        <translation>La regla de Gardner: una derrota cuesta la última bolita sacada, y una caja vacía se rinde.</translation>
    </message>
    <message>
        <source>Every box used gains beads for a win and loses beads for a loss.</source>
        <translation>Cada caja usada gana bolitas con una victoria y las pierde con una derrota.</translation>
    </message>
    <message>
        <source>After the game, put the counters back. In every box used, add %1 of the kind drawn if the machine won, or take away %2 if it lost. An empty box resigns.</source>
        <translation>Tras la partida, devuelve las fichas. En cada caja usada, añade %1 del tipo que salió si la máquina ganó, o quita %2 si perdió. Con una caja vacía, se rinde.</translation>
    </message>
    <message>
        <source>If the machine loses, take away the counter of its last move, and put all others back. If it ever opens an empty box, it resigns, which is a loss.</source>
        <translation>Si la máquina pierde, quita la ficha de su última jugada y devuelve las demás. Si abre una caja vacía, se rinde, y eso es una derrota.</translation>
    </message>
    <message>
        <source>If the machine loses, take away the counter of its last move. If that is the only counter of its box, leave it and go back to the move before. Put all other counters back.</source>
        <translation>Si la máquina pierde, quita la ficha de su última jugada. Si es la única de su caja, déjala y pasa a la jugada anterior. Devuelve todas las demás fichas.</translation>
    </message>
    <message>
        <source>After a draw, add %1.</source>
        <translation>Tras un empate, añade %1.</translation>
    </message>
    <message>
        <source>If the machine loses, cross out the bead of its last move. If it ever needs a card with no bead left, it resigns, which is a loss.</source>
        <translation>Si la máquina pierde, tacha la bolita de su última jugada. Si necesita una tarjeta sin bolitas, se rinde, y eso es una derrota.</translation>
    </message>
    <message>
        <source>If the machine loses, cross out the bead of its last move. If that is the only bead left on its card, leave it and go back to the move before.</source>
        <translation>Si la máquina pierde, tacha la bolita de su última jugada. Si es la única que queda en su tarjeta, déjala y pasa a la jugada anterior.</translation>
    </message>
    <message>
        <source>Each dial belongs to a clue. A move&apos;s score is the sum of its clues&apos; dials, and the machine plays the highest score.</source>
        <translation>Cada dial corresponde a una señal. Los puntos de una jugada son la suma de los diales de sus señales, y la máquina elige la jugada con más puntos.</translation>
    </message>
    <message>
        <source>After a loss, the clues of the winner&apos;s moves go up by 1, and those of the machine&apos;s own moves go down by 1. A clue that all moves on offer had does not count.</source>
        <translation>Tras una derrota, las señales de las jugadas del ganador suben 1, y las de la máquina bajan 1. No cuenta una señal que tenían todas las jugadas posibles.</translation>
    </message>
</context>
<context>
    <name>SceneCaptions</name>
    <message>
        <source>Try the white arrow!</source>
        <translation>¡Prueba la flecha blanca!</translation>
    </message>
    <message>
        <source>Follow the white arrow to win!</source>
        <translation>¡Sigue la flecha blanca para ganar!</translation>
    </message>
    <message>
        <source>Hint: %1</source>
        <translation>Pista: %1</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>¡Ganaste!</translation>
    </message>
    <message>
        <source>Before game %1</source>
        <translation>Antes de la partida %1</translation>
    </message>
    <message>
        <source>Your move.</source>
        <translation>Te toca.</translation>
    </message>
    <message>
        <source>Crossed out: %1. Better: %2.</source>
        <translation>Tachadas: %1. Mejor: %2.</translation>
    </message>
    <message>
        <source>Only one move is left.</source>
        <translation>Solo queda una jugada.</translation>
    </message>
    <message>
        <source>Which one looks just like the board?</source>
        <translation>¿Cuál es igual al tablero?</translation>
    </message>
    <message>
        <source>Shake box %1</source>
        <translation>Agita la caja %1</translation>
    </message>
    <message>
        <source>Click it, or the bead that really came out.</source>
        <translation>Púlsala, o pulsa la bolita que salió.</translation>
    </message>
    <message>
        <source>A number key picks that bead of the box.</source>
        <translation>Una tecla numérica elige esa bolita de la caja.</translation>
    </message>
    <message>
        <source>Which bead is to blame? Click it.</source>
        <translation>¿Qué bolita tiene la culpa? Púlsala.</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>Empate</translation>
    </message>
    <message>
        <source>No more games</source>
        <translation>No más partidas</translation>
    </message>
    <message>
        <source>100,000 is the limit. Reset the brain.</source>
        <translation>El límite es 100&#xa0;000. Reinicia el cerebro.</translation>
    </message>
    <message>
        <source>Perfect play beats its side.</source>
        <translation>El juego perfecto vence a su bando.</translation>
    </message>
    <message>
        <source>It has thrown away a winning bead that it needs.</source>
        <translation>Ha tirado una bolita ganadora que necesita.</translation>
    </message>
    <message>
        <source>This rule takes no bead away.</source>
        <translation>Esta regla no quita bolitas.</translation>
    </message>
    <message>
        <source>Oops, another bead!</source>
        <translation>¡Uy, otra bolita!</translation>
    </message>
    <message>
        <source>I learn nothing when I win. Shake again?</source>
        <translation>Cuando gano, no aprendo nada. ¿Agitamos otra vez?</translation>
    </message>
    <message>
        <source>Help me find my box!</source>
        <translation>¡Ayúdame a buscar mi caja!</translation>
    </message>
    <message>
        <source>Which one looks like this?</source>
        <translation>¿Cuál es como esta?</translation>
    </message>
    <message>
        <source>Space finds the box for you.</source>
        <translation>La barra espaciadora busca la caja por ti.</translation>
    </message>
    <message>
        <source>A bead came out!</source>
        <translation>¡Salió una bolita!</translation>
    </message>
    <message>
        <source>That bead made me lose. Click it!</source>
        <translation>Esa bolita me hizo perder. ¡Púlsala!</translation>
    </message>
    <message>
        <source>All my beads lost. Click the first one.</source>
        <translation>Todas mis bolitas perdieron. Pulsa la primera.</translation>
    </message>
    <message>
        <source>I will draw those beads less often.</source>
        <translation>Sacaré menos veces esas bolitas.</translation>
    </message>
    <message>
        <source>Keep teaching me!</source>
        <translation>¡Sigue enseñándome!</translation>
    </message>
    <message>
        <source>I can&apos;t make that mistake again.</source>
        <translation>Ya no puedo repetir ese error.</translation>
    </message>
    <message>
        <source>Every win cuts down flags!</source>
        <translation>¡Cada victoria hace caer banderines!</translation>
    </message>
    <message>
        <source>I am practising!</source>
        <translation>¡Estoy practicando!</translation>
    </message>
    <message>
        <source>A computer plays in your place.</source>
        <translation>Un programa juega por ti.</translation>
    </message>
    <message>
        <source>My boxes are as they were then.</source>
        <translation>Mis cajas están como entonces.</translation>
    </message>
    <message>
        <source>Follow the white arrow!</source>
        <translation>¡Sigue la flecha blanca!</translation>
    </message>
    <message>
        <source>It leads to your flag.</source>
        <translation>Lleva a tu banderín.</translation>
    </message>
    <message>
        <source>No flag lies this way.</source>
        <translation>Por aquí no hay banderines.</translation>
    </message>
    <message>
        <source>Play on, or start again.</source>
        <translation>Sigue o vuelve a empezar.</translation>
    </message>
    <message>
        <source>I can&apos;t lose any more. Try me!</source>
        <translation>Ya no puedo perder. ¡Inténtalo!</translation>
    </message>
    <message>
        <source>You can still beat me.</source>
        <translation>Todavía puedes ganarme.</translation>
    </message>
    <message>
        <source>Shall we hunt a flag?</source>
        <translation>¿Cazamos un banderín?</translation>
    </message>
    <message>
        <source>The crossed-out first moves can&apos;t beat me now.</source>
        <translation>Las primeras jugadas tachadas ya no me ganan.</translation>
    </message>
    <message>
        <source>I need no box.</source>
        <translation>No necesito caja.</translation>
    </message>
    <message>
        <source>I can&apos;t think. I let a bead choose!</source>
        <translation>No sé pensar. ¡Una bolita elige por mí!</translation>
    </message>
    <message>
        <source>Find my box!</source>
        <translation>¡Busca mi caja!</translation>
    </message>
    <message>
        <source>Reward me!</source>
        <translation>¡Prémiame!</translation>
    </message>
    <message>
        <source>Click each bead that I drew, first to last.</source>
        <translation>Pulsa, en orden, cada bolita que saqué.</translation>
    </message>
    <message>
        <source>I win!</source>
        <translation>¡Gané!</translation>
    </message>
    <message>
        <source>I lose!</source>
        <translation>¡Perdí!</translation>
    </message>
    <message>
        <source>Hooray, your first win!</source>
        <translation>¡Bravo, tu primera victoria!</translation>
    </message>
    <message>
        <source>Now I am unbeatable!</source>
        <translation>¡Ahora soy invencible!</translation>
    </message>
    <message>
        <source>You taught me. Thank you!</source>
        <translation>Tú me enseñaste. ¡Gracias!</translation>
    </message>
    <message>
        <source>Just luck! Shall we hunt a flag?</source>
        <translation>¡Pura suerte! ¿Cazamos un banderín?</translation>
    </message>
    <message>
        <source>Shall we hunt a flag together?</source>
        <translation>¿Cazamos juntos un banderín?</translation>
    </message>
    <message>
        <source>A gamble: I may miss my own win.</source>
        <translation>Es arriesgado: quizá deje escapar mi victoria.</translation>
    </message>
    <message>
        <source>My first boxes are empty. Reset my brain.</source>
        <translation>Mis primeras cajas están vacías. Reinicia mi cerebro.</translation>
    </message>
    <message>
        <source>The bead for your flag: %1.</source>
        <translation>La bolita para tu banderín: %1.</translation>
    </message>
    <message>
        <source>To win:</source>
        <translation>Para ganar:</translation>
    </message>
    <message>
        <source>That bead made me lose. Touch it!</source>
        <translation>Esa bolita me hizo perder. ¡Tócala!</translation>
    </message>
    <message>
        <source>All my beads lost. Touch the first one.</source>
        <translation>Todas mis bolitas perdieron. Toca la primera.</translation>
    </message>
    <message>
        <source>No win is left, but you can draw.</source>
        <translation>Ya no puedes ganar, pero sí empatar.</translation>
    </message>
    <message>
        <source>My dials are as they were then.</source>
        <translation>Mis diales están como entonces.</translation>
    </message>
</context>
<context>
    <name>SeriesNames</name>
    <message>
        <source>Michie&apos;s numbers</source>
        <translation>Los números de Michie</translation>
    </message>
</context>
<context>
    <name>Sheet</name>
    <message>
        <source>a win for the player</source>
        <translation>victoria del jugador</translation>
    </message>
    <message>
        <source>a draw</source>
        <translation>empate</translation>
    </message>
    <message>
        <source>a win for the machine</source>
        <translation>victoria de la máquina</translation>
    </message>
    <message>
        <source>the result is given as %1, but the moves end in %2.</source>
        <translation>el resultado anotado es %1, pero las jugadas terminan en %2.</translation>
    </message>
    <message>
        <source>there are more than %L1 games and headings; the limit is 100,000 games</source>
        <translation>hay más de %L1 partidas y títulos; el límite es de 100&#xa0;000 partidas</translation>
    </message>
    <message>
        <source># makes this game a comment; take the # away to learn it.</source>
        <translation># convierte esta partida en un comentario; quita el # para que se aprenda.</translation>
    </message>
    <message>
        <source>%1 (columns not read: %2)</source>
        <translation>%1 (columnas no leídas: %2)</translation>
    </message>
    <message>
        <source>The winner is no side, so it is not checked.</source>
        <translation>El ganador no es ningún bando, así que no se comprueba.</translation>
    </message>
    <message>
        <source>A number, square or side beside the moves is not read; check the game.</source>
        <translation>No se lee un número, una casilla o un bando que está junto a las jugadas; revisa la partida.</translation>
    </message>
</context>
<context>
    <name>SideNames</name>
    <message>
        <source>name the side before every move, or only before the first.</source>
        <translation>indica el bando antes de cada jugada, o solo antes de la primera.</translation>
    </message>
    <message>
        <source>turn %1 is given to %2, but it is the other side&apos;s turn.</source>
        <translation>el turno %1 se atribuye a %2, pero le toca al otro bando.</translation>
    </message>
    <message>
        <source>%1 starts here, but in this machine&apos;s games %2 starts.</source>
        <translation>aquí empieza el bando %1, pero en las partidas de esta máquina empieza el bando %2.</translation>
    </message>
    <message>
        <source>the machine starts here, but this machine moves second.</source>
        <translation>aquí empieza la máquina, pero esta máquina juega en segundo lugar.</translation>
    </message>
    <message>
        <source>the player starts here, but this machine moves first.</source>
        <translation>aquí empieza el jugador, pero esta máquina juega en primer lugar.</translation>
    </message>
</context>
<context>
    <name>StoryPictures</name>
    <message>
        <source>You win</source>
        <translation>Tú ganas</translation>
    </message>
    <message>
        <source>That bead goes</source>
        <translation>Esa bolita se va</translation>
    </message>
    <message>
        <source>Boxes shrink</source>
        <translation>Las cajas se achican</translation>
    </message>
    <message>
        <source>It picks a bead</source>
        <translation>Saca una bolita</translation>
    </message>
    <message>
        <source>If you win, its beads go</source>
        <translation>Si ganas, pierde sus bolitas</translation>
    </message>
    <message>
        <source>If it wins, it gets more</source>
        <translation>Si gana, recibe más</translation>
    </message>
    <message>
        <source>Dials score each move</source>
        <translation>Los diales dan puntos a cada jugada</translation>
    </message>
    <message>
        <source>Its dials turn</source>
        <translation>Sus diales giran</translation>
    </message>
</context>
<context>
    <name>StrictJson</name>
    <message>
        <source>line %1, column %2</source>
        <translation>línea %1, columna %2</translation>
    </message>
    <message>
        <source>%1 stands twice</source>
        <translation>%1 aparece dos veces</translation>
    </message>
    <message>
        <source>the file is cut short</source>
        <translation>el archivo está cortado</translation>
    </message>
    <message>
        <source>this is not valid JSON (%1)</source>
        <translation>no es un JSON válido (%1)</translation>
    </message>
    <message>
        <source>this entry is missing</source>
        <translation>falta esta entrada</translation>
    </message>
    <message>
        <source>%1 is not %2</source>
        <translation>%1 no es %2</translation>
    </message>
    <message>
        <source>an object in braces</source>
        <translation>un objeto entre llaves</translation>
    </message>
    <message>
        <source>a list in brackets</source>
        <translation>una lista entre corchetes</translation>
    </message>
    <message>
        <source>a text in quotes</source>
        <translation>un texto entre comillas</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>un número entero de %1 a %2</translation>
    </message>
    <message>
        <source>the brackets are nested more than %1 deep</source>
        <translation>hay más de %1 niveles de corchetes o llaves</translation>
    </message>
    <message>
        <source>the file has more than %L1 entries, which no brain needs; the limit is 100,000 games</source>
        <translation>el archivo tiene más de %L1 entradas, y ningún cerebro necesita tantas; el límite es de 100&#xa0;000 partidas</translation>
    </message>
</context>
<context>
    <name>StudyCharts</name>
    <message>
        <source>Wins against random play, after %1</source>
        <translation>Victorias contra el azar, tras %1</translation>
    </message>
</context>
<context>
    <name>TeachersKey</name>
    <message>
        <source>The teacher&apos;s key</source>
        <translation>Hoja de soluciones</translation>
    </message>
    <message numerus="yes">
        <source>The %Ln losing bead(s)</source>
        <translation>
            <numerusform>%Ln bolita perdedora</numerusform>
            <numerusform>Las %Ln bolitas perdedoras</numerusform>
        </translation>
    </message>
    <message>
        <source>After these, a perfect player wins. They should grow rare.</source>
        <translation>Tras ellas, un jugador perfecto gana. Deberían ser cada vez más escasas.</translation>
    </message>
    <message>
        <source>After these, a perfect player wins. A group that has taken out any other bead has made a slip.</source>
        <translation>Tras ellas, un jugador perfecto gana. Si un grupo quitó otra bolita, se equivocó.</translation>
    </message>
    <message>
        <source>This machine is never finished: perfect play beats its side.</source>
        <translation>Esta máquina nunca queda terminada: el juego perfecto vence a su bando.</translation>
    </message>
    <message>
        <source>The finished machine: %1 boxes with %2</source>
        <translation>La máquina terminada: %1 cajas con %2</translation>
    </message>
    <message>
        <source>It is unbeatable when these boxes hold just these beads. No game reaches the other boxes then, so their beads do not matter.</source>
        <translation>Es invencible cuando estas cajas tienen justo estas bolitas. Ninguna partida llega ya a las otras cajas, y sus bolitas no importan.</translation>
    </message>
</context>
<context>
    <name>Text</name>
    <message>
        <source>the file holds more than 16 MiB of text, which is the limit</source>
        <translation>el archivo contiene más de 16 MiB de texto, que es el límite</translation>
    </message>
    <message>
        <source>this is another kind of file: it does not hold plain text</source>
        <translation>es otro tipo de archivo: no contiene texto sin formato</translation>
    </message>
    <message>
        <source>this is a spreadsheet&apos;s own kind of file. Copy its cells and paste them, or save it as CSV UTF-8</source>
        <translation>es un archivo propio de una hoja de cálculo. Copia sus celdas y pégalas, o guárdalo como CSV UTF-8</translation>
    </message>
</context>
<context>
    <name>TooManyBoxes</name>
    <message>
        <source>%1 boxes become %2, and those for chess would bury the planets.</source>
        <translation>De %1 cajas se pasa a %2, y las del ajedrez sepultarían los planetas.</translation>
    </message>
    <message>
        <source>Chess is an estimate: its boxes would make a ball %1 times as wide as the orbit of Neptune.</source>
        <translation>Lo del ajedrez es una estimación: sus cajas formarían una bola %1 veces tan ancha como la órbita de Neptuno.</translation>
    </message>
    <message>
        <source>Chess</source>
        <translation>Ajedrez</translation>
    </message>
    <message>
        <source>a number with %1 digits</source>
        <translation>un número de %1 cifras</translation>
    </message>
    <message>
        <source>%1 boxes</source>
        <translation>%1 cajas</translation>
    </message>
</context>
<context>
    <name>UnitPages</name>
    <message>
        <source>Plan</source>
        <translation>Plan</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>Fundamentos</translation>
    </message>
    <message>
        <source>Worksheet, about age 8</source>
        <translation>Hoja de trabajo, unos 8 años</translation>
    </message>
    <message>
        <source>Worksheet, about age 13</source>
        <translation>Hoja de trabajo, unos 13 años</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Soluciones</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>Nombre:</translation>
    </message>
    <message>
        <source>plan</source>
        <extracomment>Parts of files&apos; names.</extracomment>
        <translation>plan</translation>
    </message>
    <message>
        <source>background</source>
        <translation>fundamentos</translation>
    </message>
    <message>
        <source>worksheet-8</source>
        <translation>hoja-8</translation>
    </message>
    <message>
        <source>worksheet-13</source>
        <translation>hoja-13</translation>
    </message>
    <message>
        <source>exit-questions</source>
        <translation>preguntas-finales</translation>
    </message>
    <message>
        <source>key</source>
        <translation>soluciones</translation>
    </message>
    <message>
        <source>lesson-%1-%2</source>
        <translation>leccion-%1-%2</translation>
    </message>
    <message>
        <source>Under Game &gt; Lessons about AI, one click sets the program up for each step.</source>
        <translation>En Juego &gt; Lecciones sobre IA, un clic prepara el programa para cada paso.</translation>
    </message>
    <message>
        <source>In class</source>
        <translation>En clase</translation>
    </message>
    <message>
        <source>On the screen: %1</source>
        <translation>En la pantalla: %1</translation>
    </message>
</context>
<context>
    <name>WallPainter</name>
    <message>
        <source>never used</source>
        <translation>sin usar</translation>
    </message>
    <message>
        <source>still guessing</source>
        <translation>aún adivina</translation>
    </message>
    <message>
        <source>leaning to one move</source>
        <translation>prefiere una jugada</translation>
    </message>
    <message>
        <source>fairly sure</source>
        <translation>casi segura</translation>
    </message>
    <message>
        <source>sure of its move</source>
        <translation>segura de su jugada</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>vacía</translation>
    </message>
    <message>
        <source>My %1 matchboxes turn green as they learn.</source>
        <translation>Mis %1 cajas se ponen verdes al aprender.</translation>
    </message>
</context>
<context>
    <name>WorkingCopy</name>
    <message>
        <source>Your work from last time could not be opened: %1
The file is set aside, unchanged, as %2</source>
        <translation>No se pudo abrir tu trabajo de la última vez: %1
El archivo se ha apartado, sin cambios, como %2</translation>
    </message>
    <message>
        <source>Your work from last time could not be opened: %1
File &gt; Recover has the file, unchanged.</source>
        <translation>No se pudo abrir tu trabajo de la última vez: %1
El archivo está, sin cambios, en Archivo &gt; Recuperar.</translation>
    </message>
</context>
<context>
    <name>Worksheets</name>
    <message>
        <source>Predict</source>
        <translation>Predice</translation>
    </message>
    <message>
        <source>Try</source>
        <translation>Prueba</translation>
    </message>
    <message>
        <source>Explain</source>
        <translation>Explica</translation>
    </message>
    <message>
        <source>The machine (Black) lost this game. Cross out the bead that must go from its box.</source>
        <translation>La máquina (Negras) perdió esta partida. Tacha la bolita que hay que quitar de su caja.</translation>
    </message>
    <message>
        <source>Out of box %1 goes %2.</source>
        <translation>De la caja %1 se va %2.</translation>
    </message>
    <message>
        <source>Play five games against a new machine. After each, write who won and how many flags are left.</source>
        <translation>Juega cinco partidas contra una máquina nueva. Tras cada una, anota quién ganó y cuántos banderines quedan.</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Partida</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>Ganador</translation>
    </message>
    <message>
        <source>Flags left</source>
        <translation>Banderines</translation>
    </message>
    <message>
        <source>A new machine has %1 flags. The number falls only after a game that the pupil wins.</source>
        <translation>Una máquina nueva tiene %1 banderines. El número solo baja cuando gana el alumno.</translation>
    </message>
    <message>
        <source>A new machine shakes this box. Circle every arrow that it might play.</source>
        <translation>Una máquina nueva agita esta caja. Rodea todas las flechas que podría jugar.</translation>
    </message>
    <message>
        <source>All %1 arrows. A new machine knows nothing, and each bead is equally likely.</source>
        <translation>Las %1 flechas. Una máquina nueva no sabe nada, y todas las bolitas son igual de probables.</translation>
    </message>
    <message>
        <source>Finish the sentence: The machine gets better because …</source>
        <translation>Completa la frase: La máquina mejora porque…</translation>
    </message>
    <message>
        <source>… a bead that made it lose is taken away, so it cannot make that move again.</source>
        <translation>… se le quita una bolita que la hizo perder, y ya no puede repetir esa jugada.</translation>
    </message>
    <message>
        <source>Against perfect play, %1 beads of this box lose. What is the chance that the machine picks one of them? And after one of them has gone?</source>
        <translation>Contra un rival perfecto, %1 bolitas de esta caja pierden. ¿Qué probabilidad hay de que la máquina saque una de ellas? ¿Y después de quitar una?</translation>
    </message>
    <message>
        <source>%1 in %2, and then %3 in %4.</source>
        <translation>%1 de %2, y luego %3 de %4.</translation>
    </message>
    <message>
        <source>A new machine has %1 beads. About how many must go before nobody can beat it?</source>
        <translation>Una máquina nueva tiene %1 bolitas. ¿Cuántas hay que quitar, más o menos, para que nadie pueda ganarle?</translation>
    </message>
    <message>
        <source>About %1, the mean of %2 machines that a coach taught.</source>
        <translation>Unas %1, el promedio de %2 máquinas que aprendieron con un entrenador.</translation>
    </message>
    <message>
        <source>Who teaches the machine faster, a strong player or a weak one? Why?</source>
        <translation>¿Quién enseña más rápido a la máquina, un jugador fuerte o uno débil? ¿Por qué?</translation>
    </message>
    <message>
        <source>A strong one, since only losses teach. Half of all machines are unbeatable after %1 against the coach, and after %2 against random play.</source>
        <translation>Uno fuerte, pues solo las derrotas enseñan. La mitad de las máquinas son invencibles tras %1 contra el entrenador, y tras %2 contra el juego al azar.</translation>
    </message>
    <message>
        <source>An unbeatable machine can still have losing beads in some boxes. How can that be?</source>
        <translation>Una máquina invencible aún puede tener bolitas perdedoras en algunas cajas. ¿Cómo es posible?</translation>
    </message>
    <message>
        <source>No game reaches those boxes any more, because the beads that led there have gone.</source>
        <translation>Ninguna partida llega ya a esas cajas, porque se quitaron las bolitas que llevaban allí.</translation>
    </message>
    <message>
        <source>The boxes of a machine on the side that can win: %1.</source>
        <translation>Cajas de una máquina en el bando que puede ganar: %1.</translation>
    </message>
    <message>
        <source>Which game needs the fewest boxes, and which the most? Number them from 1 to 4.</source>
        <translation>¿Qué juego necesita menos cajas, y cuál más? Numéralos del 1 al 4.</translation>
    </message>
    <message>
        <source>Invent a game on the screen. Draw its pawns and rocks here, and fill in the table.</source>
        <translation>Inventa un juego en la pantalla. Dibuja aquí sus peones y rocas, y completa la tabla.</translation>
    </message>
    <message>
        <source>Name of my game</source>
        <translation>Nombre de mi juego</translation>
    </message>
    <message>
        <source>Boxes</source>
        <translation>Cajas</translation>
    </message>
    <message>
        <source>Who can always win?</source>
        <translation>¿Quién puede ganar siempre?</translation>
    </message>
    <message>
        <source>The page gives the boxes and the winner of each game.</source>
        <translation>La página indica las cajas y el ganador de cada juego.</translation>
    </message>
    <message>
        <source>What made your heap of boxes grow? What made it shrink?</source>
        <translation>¿Qué hizo crecer tu montón de cajas? ¿Qué lo achicó?</translation>
    </message>
    <message>
        <source>More squares, pawns or ways to move make more positions. Rocks and fewer pawns usually make fewer.</source>
        <translation>Con más casillas, peones o formas de mover hay más posiciones. Con rocas o menos peones suele haber menos.</translation>
    </message>
    <message>
        <source>Game A needs %1 boxes. Guess the others, and then check on the screen.</source>
        <translation>El juego A necesita %1 cajas. Adivina cuántas necesitan los demás y compruébalo en la pantalla.</translation>
    </message>
    <message>
        <source>Invent a game by changing one thing at a time. Guess before you look.</source>
        <translation>Inventa un juego cambiando una sola cosa cada vez. Adivina antes de mirar.</translation>
    </message>
    <message>
        <source>What I changed</source>
        <translation>Qué cambié</translation>
    </message>
    <message>
        <source>My guess</source>
        <translation>Mi predicción</translation>
    </message>
    <message>
        <source>Why does one more row or column add so many boxes?</source>
        <translation>¿Por qué una fila o columna más añade tantas cajas?</translation>
    </message>
    <message>
        <source>Each new place for a pawn combines with the places of all the others, so positions multiply.</source>
        <translation>Cada nuevo lugar para un peón se combina con los de todos los demás, así que las posiciones se multiplican.</translation>
    </message>
    <message>
        <source>Nobody knows how to play your new game well. Why can the machine learn it all the same?</source>
        <translation>Nadie sabe jugar bien a tu juego nuevo. ¿Por qué la máquina puede aprenderlo de todos modos?</translation>
    </message>
    <message>
        <source>It needs only the legal moves, and to be told when it has lost.</source>
        <translation>Solo necesita las jugadas válidas y que le avisen cuando pierde.</translation>
    </message>
    <message>
        <source>Score: ______</source>
        <translation>Puntos: ______</translation>
    </message>
    <message>
        <source>Add up the dials for each of Black&apos;s moves. Circle the move that the machine plays.</source>
        <translation>Suma los diales de cada jugada de las Negras. Rodea la jugada que elige la máquina.</translation>
    </message>
    <message>
        <source>From left to right: %1. The machine plays the move with %2.</source>
        <translation>De izquierda a derecha: %1. La máquina elige la jugada con %2.</translation>
    </message>
    <message>
        <source>Start with all dials at 0. Turn one up to +1, write how many ways are left to beat the robot, and turn it back. Which dial helps most?</source>
        <translation>Empieza con todos los diales en 0. Sube uno a +1, anota cuántos caminos quedan para ganar al robot y vuelve a bajarlo. ¿Qué dial ayuda más?</translation>
    </message>
    <message>
        <source>Ways left, of %1: %2. The smallest number helps most.</source>
        <translation>Caminos que quedan, de %1: %2. El del número menor ayuda más.</translation>
    </message>
    <message>
        <source>Ways left on 3×3: __________   On 4×4: __________</source>
        <translation>Caminos en 3×3: __________   En 4×4: __________</translation>
    </message>
    <message>
        <source>Start with all dials at 0. Set them so that few ways are left to beat the robot, and write your numbers. Then click 4×4 under the dials, where you play Black.</source>
        <translation>Empieza con todos los diales en 0. Ajústalos para dejar pocos caminos para ganar al robot y anota tus números. Luego pulsa 4×4, bajo los diales: allí juegas con Negras.</translation>
    </message>
    <message>
        <source>For example %1, and the rest at 0. Ways left: %2 on 3×3, and %3 on 4×4, where new dials have %4. Good, but not perfect.</source>
        <translation>Por ejemplo, %1, y el resto en 0. Caminos que quedan: %2 en 3×3 y %3 en 4×4, donde unos diales nuevos dejan %4. Bueno, pero no perfecto.</translation>
    </message>
    <message>
        <source>Which robot would you build for a big game: boxes or dials? Why?</source>
        <translation>¿Qué robot construirías para un juego grande: de cajas o de diales? ¿Por qué?</translation>
    </message>
    <message>
        <source>Dials. A big game has too many positions for boxes, and dials also work in new positions.</source>
        <translation>De diales. Un juego grande tiene demasiadas posiciones para las cajas, y los diales también sirven en posiciones nuevas.</translation>
    </message>
    <message>
        <source>The dials store no position. Why can they play well on a board that they never saw?</source>
        <translation>Los diales no guardan posiciones. ¿Por qué pueden jugar bien en un tablero que nunca vieron?</translation>
    </message>
    <message>
        <source>The same clues come up on every board, so what was learned about a clue carries over.</source>
        <translation>En todos los tableros aparecen las mismas señales, así que lo aprendido sobre ellas sigue sirviendo.</translation>
    </message>
    <message>
        <source>Name one way in which a chatbot is like the dials, and one way in which it is not.</source>
        <translation>Escribe en qué se parece un chatbot a los diales y en qué se diferencia.</translation>
    </message>
    <message>
        <source>Like: it keeps numbers, generalises, and can be wrong. Unlike: it has billions of them, found its own clues, and was trained before you use it.</source>
        <translation>Se parece: guarda números, generaliza y puede equivocarse. Se diferencia: tiene miles de millones, halló sus propias señales y se entrenó antes de que lo uses.</translation>
    </message>
</context>
<context>
    <name>WrittenGame</name>
    <message>
        <source>the machine cannot play %1, because that bead is gone from box %2.</source>
        <translation>la máquina no puede jugar %1, porque esa bolita ya no está en la caja %2.</translation>
    </message>
    <message>
        <source>the machine cannot resign, because box %1 is not empty.</source>
        <translation>la máquina no puede rendirse, porque la caja %1 no está vacía.</translation>
    </message>
    <message>
        <source>the game is unfinished: turn %1 is missing.</source>
        <translation>la partida está sin terminar: falta el turno %1.</translation>
    </message>
    <message>
        <source>the machine cannot resign, because its last move needs no box.</source>
        <translation>la máquina no puede rendirse, porque su última jugada no necesita caja.</translation>
    </message>
    <message>
        <source>the machine cannot play %1, because its dials give another move a higher score.</source>
        <translation>la máquina no puede jugar %1, porque sus diales dan más puntos a otra jugada.</translation>
    </message>
    <message>
        <source>a machine with dials never resigns.</source>
        <translation>una máquina de diales nunca se rinde.</translation>
    </message>
</context>
<context>
    <name>hexapawn::ActionStates</name>
    <message>
        <source>Reset &amp;both brains</source>
        <translation>Reiniciar ambos &amp;cerebros</translation>
    </message>
    <message>
        <source>Reset &amp;brain</source>
        <translation>Reiniciar el &amp;cerebro</translation>
    </message>
    <message>
        <source>&amp;New class</source>
        <translation>Nueva &amp;clase</translation>
    </message>
    <message>
        <source>Show the b&amp;oxes</source>
        <translation>&amp;Mostrar las cajas</translation>
    </message>
    <message>
        <source>Show the ma&amp;p</source>
        <translation>&amp;Mostrar el mapa</translation>
    </message>
    <message>
        <source>Boxes</source>
        <translation>Cajas</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Mapa</translation>
    </message>
    <message>
        <source>Sh&amp;ow the dials</source>
        <translation>&amp;Mostrar los diales</translation>
    </message>
    <message>
        <source>Dials</source>
        <translation>Diales</translation>
    </message>
    <message>
        <source>&amp;Dials as PNG…</source>
        <translation>&amp;Diales como PNG…</translation>
    </message>
    <message>
        <source>&amp;Boxes as PNG…</source>
        <translation>&amp;Cajas como PNG…</translation>
    </message>
</context>
<context>
    <name>hexapawn::AutoSave</name>
    <message>
        <source>Your games are not being kept in %1, because %2. Use File &gt; Save to keep them elsewhere.</source>
        <translation>Tus partidas no se están guardando en %1, porque %2. Usa Archivo &gt; Guardar para conservarlas en otro lugar.</translation>
    </message>
    <message>
        <source>The duel is not being kept in %1, because %2. Save the duel to keep it elsewhere.</source>
        <translation>El duelo no se está guardando en %1, porque %2. Guarda el duelo para conservarlo en otro lugar.</translation>
    </message>
    <message>
        <source>The class is not being kept in %1, because %2. Save the class to keep it elsewhere.</source>
        <translation>La clase no se está guardando en %1, porque %2. Guarda la clase para conservarla en otro lugar.</translation>
    </message>
</context>
<context>
    <name>hexapawn::Banner</name>
    <message>
        <source>Teach a machine made of matchboxes</source>
        <translation>Enseña a una máquina hecha de cajas</translation>
    </message>
    <message>
        <source>How to win: %1</source>
        <translation>Para ganar: %1</translation>
    </message>
    <message>
        <source>You just taught me something!</source>
        <translation>¡Acabas de enseñarme algo!</translation>
    </message>
    <message>
        <source>Teach a machine made of dials</source>
        <translation>Enseña a una máquina hecha de diales</translation>
    </message>
    <message>
        <source>A few dials serve all positions, as in Arthur Samuel&apos;s draughts program of 1959.</source>
        <translation>Unos pocos diales sirven para todas las posiciones, como en el programa de damas de Arthur Samuel de 1959.</translation>
    </message>
</context>
<context>
    <name>hexapawn::Bar</name>
    <message>
        <source>More</source>
        <translation>Más</translation>
    </message>
</context>
<context>
    <name>hexapawn::BoardView</name>
    <message>
        <source>Board</source>
        <translation>Tablero</translation>
    </message>
    <message>
        <source>Unbeatable!</source>
        <translation>¡Invencible!</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>¡Ganaste!</translation>
    </message>
</context>
<context>
    <name>hexapawn::BoxInspector</name>
    <message>
        <source>Mark winning and losing beads</source>
        <translation>Marcar bolitas ganadoras y perdedoras</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Show its twin</source>
        <translation>Ver su gemela</translation>
    </message>
    <message>
        <source>%1, %2: %3</source>
        <translation>%1, %2: %3</translation>
    </message>
    <message>
        <source>Show that game</source>
        <translation>Ver esa partida</translation>
    </message>
    <message>
        <source>Inside box %1</source>
        <translation>Dentro de la caja %1</translation>
    </message>
    <message>
        <source>It never needs this box now: the beads that led here are gone.</source>
        <translation>Ya nunca necesita esta caja: las bolitas que llevaban hasta aquí se fueron.</translation>
    </message>
</context>
<context>
    <name>hexapawn::BoxPanel</name>
    <message>
        <source>All boxes</source>
        <translation>Todas las cajas</translation>
    </message>
</context>
<context>
    <name>hexapawn::BoxShelf</name>
    <message>
        <source>Matchboxes</source>
        <translation>Cajas de cerillas</translation>
    </message>
    <message>
        <source>Box %1, turn %2, %3</source>
        <translation>Caja %1, turno %2, %3</translation>
    </message>
    <message>
        <source>taken away</source>
        <translation>quitada</translation>
    </message>
    <message>
        <source>Drawn in this game.</source>
        <translation>Salió en esta partida.</translation>
    </message>
    <message>
        <source>No box has been used yet.</source>
        <translation>Aún no se ha usado ninguna caja.</translation>
    </message>
    <message>
        <source>No box has changed yet.</source>
        <translation>Aún no ha cambiado ninguna caja.</translation>
    </message>
    <message>
        <source>shut</source>
        <translation>cerrada</translation>
    </message>
    <message>
        <source>In this game</source>
        <translation>En esta partida</translation>
    </message>
</context>
<context>
    <name>hexapawn::BuntingView</name>
    <message>
        <source>Game %1, learning paused</source>
        <translation>Partida %1, aprendizaje en pausa</translation>
    </message>
    <message>
        <source>Game %1</source>
        <translation>Partida %1</translation>
    </message>
    <message>
        <source>Hunt flag %1</source>
        <translation>Cazar el banderín %1</translation>
    </message>
    <message>
        <source>Learning paused</source>
        <translation>Aprendizaje en pausa</translation>
    </message>
</context>
<context>
    <name>hexapawn::CarryBar</name>
    <message>
        <source>Carry my dials to:</source>
        <translation>Llevar mis diales a:</translation>
    </message>
</context>
<context>
    <name>hexapawn::CensusCard</name>
    <message>
        <source>%1 is stuck from the start.</source>
        <translation>El bando %1 está bloqueado desde el inicio.</translation>
    </message>
    <message>
        <source>It is over at once: %1 never gets a move.</source>
        <translation>Termina enseguida: el bando %1 no llega a jugar.</translation>
    </message>
    <message>
        <source>Both sides can win.</source>
        <translation>Los dos bandos pueden ganar.</translation>
    </message>
    <message>
        <source>Nobody can ever win.</source>
        <translation>Nadie puede ganar nunca.</translation>
    </message>
    <message>
        <source>%1 can never win.</source>
        <translation>El bando %1 nunca puede ganar.</translation>
    </message>
    <message>
        <source>A game lasts %1 turns.</source>
        <translation>Una partida dura %1 turnos.</translation>
    </message>
    <message>
        <source>A game lasts %1 to %2 turns.</source>
        <translation>Una partida dura de %1 a %2 turnos.</translation>
    </message>
    <message>
        <source>It can be over at once, in one move.</source>
        <translation>Puede terminar enseguida, en una jugada.</translation>
    </message>
    <message>
        <source>Nobody is stuck at the start.</source>
        <translation>Nadie está bloqueado al empezar.</translation>
    </message>
    <message>
        <source>Not a game yet</source>
        <translation>Aún no es un juego</translation>
    </message>
    <message>
        <source>Too many matchboxes!</source>
        <translation>¡Demasiadas cajas!</translation>
    </message>
    <message>
        <source>Too large for matchboxes!</source>
        <translation>¡Muy grande para las cajas!</translation>
    </message>
    <message>
        <source>1 matchbox</source>
        <translation>1 caja</translation>
    </message>
    <message>
        <source>%1 matchboxes</source>
        <translation>%1 cajas</translation>
    </message>
</context>
<context>
    <name>hexapawn::ChallengeStrip</name>
    <message>
        <source>It took</source>
        <translation>Lo lograste con</translation>
    </message>
    <message>
        <source>Your best: %1</source>
        <translation>Tu récord: %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln defeat(s)</source>
        <translation>
            <numerusform>%Ln derrota</numerusform>
            <numerusform>%Ln derrotas</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>hexapawn::ClassCells</name>
    <message>
        <source>still there</source>
        <translation>sigue ahí</translation>
    </message>
    <message>
        <source>not needed</source>
        <translation>no hace falta</translation>
    </message>
    <message>
        <source>passed over</source>
        <translation>descartada</translation>
    </message>
    <message>
        <source>as %1,
game %2</source>
        <translation>como %1,
partida %2</translation>
    </message>
    <message>
        <source>machine
won</source>
        <translation>ganó la
máquina</translation>
    </message>
    <message>
        <source>drawn</source>
        <translation>empate</translation>
    </message>
</context>
<context>
    <name>hexapawn::ClassChart</name>
    <message>
        <source>Each group teaches matchboxes of its own. Add their games to see who got furthest, and how far they get together.</source>
        <translation>Cada grupo enseña a sus propias cajas de cerillas. Añade sus partidas para ver quién llegó más lejos y hasta dónde llegan juntos.</translation>
    </message>
    <message>
        <source>you could win</source>
        <translation>podrías ganar</translation>
    </message>
    <message>
        <source>together</source>
        <translation>juntos</translation>
    </message>
    <message>
        <source>games of each group</source>
        <translation>partidas de cada grupo</translation>
    </message>
    <message>
        <source>ways to beat it</source>
        <translation>caminos para ganarle</translation>
    </message>
</context>
<context>
    <name>hexapawn::ClassModel</name>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>%1, lost in game %2</source>
        <translation>%1: se perdió en la partida %2</translation>
    </message>
    <message>
        <source>Its machine</source>
        <translation>Su máquina</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>Players&apos; wins</source>
        <translation>Victorias del grupo</translation>
    </message>
    <message>
        <source>Beads taken</source>
        <translation>Bolitas quitadas</translation>
    </message>
    <message>
        <source>Ways left</source>
        <translation>Caminos restantes</translation>
    </message>
    <message>
        <source>%1, still there: the pool has not lost with this bead</source>
        <translation>%1, sigue ahí: la máquina común no ha perdido con esta bolita</translation>
    </message>
    <message>
        <source>%1, not needed: the pool never opens this box now</source>
        <translation>%1, no hace falta: la máquina común ya nunca abre esta caja</translation>
    </message>
    <message>
        <source>The players won.</source>
        <translation>Ganaron los jugadores.</translation>
    </message>
    <message>
        <source>A draw.</source>
        <translation>Empate.</translation>
    </message>
    <message>
        <source>The machine won.</source>
        <translation>Ganó la máquina.</translation>
    </message>
    <message>
        <source>Out of box %1 went %2.</source>
        <translation>De la caja %1 se fue %2.</translation>
    </message>
    <message>
        <source>Passed over in the pool: %1 had left box %2 already, in game %3 of %4.</source>
        <translation>Descartada al juntar: %1 ya había dejado la caja %2, en la partida %3 de %4.</translation>
    </message>
    <message>
        <source>Passed over in the pool, whose box was not empty.</source>
        <translation>Descartada al juntar, porque la caja de la máquina común no estaba vacía.</translation>
    </message>
    <message>
        <source>Game %1</source>
        <translation>Partida %1</translation>
    </message>
    <message>
        <source>Passed over in the pool, whose dials would have played another move.</source>
        <translation>Descartada al juntar: los diales de la máquina común habrían hecho otra jugada.</translation>
    </message>
    <message>
        <source>Losses learned from</source>
        <translation>Derrotas con lección</translation>
    </message>
</context>
<context>
    <name>hexapawn::ClassPage</name>
    <message>
        <source>Add files…</source>
        <translation>Añadir archivos…</translation>
    </message>
    <message>
        <source>Add my machine…</source>
        <translation>Añadir mi máquina…</translation>
    </message>
    <message>
        <source>Pool</source>
        <translation>Juntar</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Renombrar…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Paste links…</source>
        <translation>Pegar enlaces…</translation>
    </message>
    <message>
        <source>Enter games…</source>
        <translation>Anotar partidas…</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Detalles</translation>
    </message>
    <message>
        <source>Classes…</source>
        <translation>Clases…</translation>
    </message>
    <message>
        <source>By box</source>
        <translation>Por caja</translation>
    </message>
    <message>
        <source>By game</source>
        <translation>Por partida</translation>
    </message>
    <message>
        <source>Correct games…</source>
        <translation>Corregir partidas…</translation>
    </message>
    <message numerus="yes">
        <source>The pool passed over %Ln game(s).</source>
        <translation>
            <numerusform>Al juntar se descartó %Ln partida.</numerusform>
            <numerusform>Al juntar se descartaron %Ln partidas.</numerusform>
        </translation>
    </message>
    <message>
        <source>By dial</source>
        <translation>Por dial</translation>
    </message>
</context>
<context>
    <name>hexapawn::ClassTable</name>
    <message>
        <source>Groups, with their beads or their games</source>
        <translation>Los grupos, con sus bolitas o sus partidas</translation>
    </message>
    <message>
        <source>Enter opens a box or a game. In the first columns, Enter lets you play against the group&apos;s machine.</source>
        <translation>Intro abre una caja o una partida. En las primeras columnas, Intro te permite jugar contra la máquina del grupo.</translation>
    </message>
</context>
<context>
    <name>hexapawn::ClassesDialog</name>
    <message>
        <source>A class without a name</source>
        <translation>Una clase sin nombre</translation>
    </message>
    <message>
        <source>d MMMM yyyy</source>
        <translation>d &apos;de&apos; MMMM &apos;de&apos; yyyy</translation>
    </message>
    <message>
        <source>&amp;Show this class</source>
        <translation>&amp;Mostrar esta clase</translation>
    </message>
    <message>
        <source>De&amp;lete</source>
        <translation>&amp;Eliminar</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>Clases</translation>
    </message>
    <message>
        <source>Such as 6b</source>
        <translation>Por ejemplo, 6.º B</translation>
    </message>
    <message>
        <source>Your other classes</source>
        <translation>Tus otras clases</translation>
    </message>
    <message>
        <source>New &amp;class</source>
        <translation>Nueva &amp;clase</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>Aceptar</translation>
    </message>
    <message>
        <source>&amp;Name of this class:</source>
        <translation>&amp;Nombre de esta clase:</translation>
    </message>
    <message>
        <source>&amp;Date:</source>
        <translation>&amp;Fecha:</translation>
    </message>
    <message numerus="yes">
        <source>%Ln group(s)</source>
        <translation>
            <numerusform>%Ln grupo</numerusform>
            <numerusform>%Ln grupos</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>hexapawn::Curtain</name>
    <message>
        <source>Are you still there?</source>
        <translation>¿Sigues ahí?</translation>
    </message>
    <message>
        <source>Touch to play! Can you beat the matchboxes?</source>
        <translation>¡Toca para jugar! ¿Puedes ganar a las cajas?</translation>
    </message>
    <message>
        <source>Touch the screen to go on.</source>
        <translation>Toca la pantalla para seguir.</translation>
    </message>
    <message>
        <source>Touch to play! Can you beat the dials?</source>
        <translation>¡Toca para jugar! ¿Puedes ganar a los diales?</translation>
    </message>
</context>
<context>
    <name>hexapawn::CurveStrip</name>
    <message>
        <source>Learning curve</source>
        <translation>Curva de aprendizaje</translation>
    </message>
    <message>
        <source>Click or drag to look back at any game.</source>
        <translation>Haz clic o arrastra para volver a ver cualquier partida.</translation>
    </message>
    <message>
        <source>The more beads a move has, the more often it is drawn.</source>
        <translation>Cuantas más bolitas tiene una jugada, más veces sale.</translation>
    </message>
    <message>
        <source>Each box shows a position, and holds a bead for every move. The machine shakes out a bead to choose its move. When you win, it loses a bead, and with it a bad move.</source>
        <translation>Cada caja muestra una posición y tiene una bolita por cada jugada. La máquina saca una bolita para elegir su jugada. Cuando ganas, pierde una bolita y, con ella, una mala jugada.</translation>
    </message>
    <message>
        <source>Working out the learning curve…</source>
        <translation>Calculando la curva de aprendizaje…</translation>
    </message>
</context>
<context>
    <name>hexapawn::DateField</name>
    <message>
        <source>Day</source>
        <translation>Día</translation>
    </message>
    <message>
        <source>Year</source>
        <translation>Año</translation>
    </message>
    <message>
        <source>Month</source>
        <translation>Mes</translation>
    </message>
</context>
<context>
    <name>hexapawn::DialPanel</name>
    <message>
        <source>Plus and minus turn a dial.</source>
        <translation>Las teclas más y menos giran un dial.</translation>
    </message>
    <message>
        <source>Turn down: %1</source>
        <translation>Bajar: %1</translation>
    </message>
    <message>
        <source>Turn up: %1</source>
        <translation>Subir: %1</translation>
    </message>
</context>
<context>
    <name>hexapawn::Document</name>
    <message>
        <source>the file holds something else, and no copy of that can be kept, because %1. Choose another name.</source>
        <translation>el archivo contiene otra cosa y no se puede conservar una copia, porque %1. Elige otro nombre.</translation>
    </message>
    <message>
        <source>games would be lost. %1</source>
        <translation>se perderían partidas. %1</translation>
    </message>
</context>
<context>
    <name>hexapawn::DownloadDialog</name>
    <message>
        <source>Kind of file</source>
        <translation>Tipo de archivo</translation>
    </message>
    <message>
        <source>The file goes to your browser&apos;s downloads.</source>
        <translation>El archivo va a las descargas de tu navegador.</translation>
    </message>
    <message>
        <source>&amp;Download</source>
        <translation>&amp;Descargar</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Nombre:</translation>
    </message>
    <message>
        <source>&amp;Kind:</source>
        <translation>&amp;Tipo:</translation>
    </message>
</context>
<context>
    <name>hexapawn::DuelArea</name>
    <message>
        <source>Number of games</source>
        <translation>Número de partidas</translation>
    </message>
    <message>
        <source>games</source>
        <translation>partidas</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Mirar</translation>
    </message>
    <message>
        <source>Result at once</source>
        <translation>Ver resultado</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Abrir…</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Guardar…</translation>
    </message>
    <message>
        <source>Play against it</source>
        <translation>Jugar contra ella</translation>
    </message>
    <message>
        <source>Nobody can beat it.</source>
        <translation>Nadie puede ganarle.</translation>
    </message>
    <message>
        <source>A person can still beat it.</source>
        <translation>Una persona aún puede ganarle.</translation>
    </message>
</context>
<context>
    <name>hexapawn::DuelChart</name>
    <message numerus="yes">
        <source>%Ln win(s)</source>
        <translation>
            <numerusform>%Ln victoria</numerusform>
            <numerusform>%Ln victorias</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, %2 drawn</source>
        <translation>%1, %2 con empate</translation>
    </message>
</context>
<context>
    <name>hexapawn::EmptyingWarning</name>
    <message>
        <source>&amp;Keep the last bead instead</source>
        <translation>Mejor &amp;conservar la última bolita</translation>
    </message>
    <message>
        <source>So strong an opponent can empty the first box. Then the machine can play no more.</source>
        <translation>Un rival tan fuerte puede vaciar la primera caja. Entonces la máquina ya no puede jugar.</translation>
    </message>
    <message>
        <source>A new machine that keeps each box&apos;s last bead never runs empty.</source>
        <translation>Una máquina nueva que conserva la última bolita de cada caja nunca se vacía.</translation>
    </message>
    <message numerus="yes">
        <source>The coach makes that machine unbeatable in about %Ln game(s).</source>
        <translation>
            <numerusform>El entrenador hace invencible a esa máquina en cerca de %Ln partida.</numerusform>
            <numerusform>El entrenador hace invencible a esa máquina en unas %Ln partidas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This opponent emptied the first box in %1 of %2 trial runs, after about %Ln game(s). Then the machine can play no more.</source>
        <translation>
            <numerusform>Este rival vació la primera caja en %1 de %2 pruebas, tras cerca de %Ln partida. Entonces la máquina ya no puede jugar.</numerusform>
            <numerusform>Este rival vació la primera caja en %1 de %2 pruebas, tras unas %Ln partidas. Entonces la máquina ya no puede jugar.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>hexapawn::EntryBoard</name>
    <message>
        <source>Take &amp;back</source>
        <translation>&amp;Deshacer</translation>
    </message>
    <message>
        <source>The machine &amp;resigns</source>
        <translation>Se r&amp;inde</translation>
    </message>
    <message>
        <source>Only move: %1</source>
        <translation>Única jugada: %1</translation>
    </message>
    <message>
        <source>Only move</source>
        <translation>Única jugada</translation>
    </message>
    <message>
        <source>%1 to move.</source>
        <translation>Turno de %1.</translation>
    </message>
    <message>
        <source>Click where each move ends, for both sides.</source>
        <translation>Haz clic donde termina cada jugada, para los dos bandos.</translation>
    </message>
</context>
<context>
    <name>hexapawn::EntryList</name>
    <message>
        <source>Lines %1 to %2</source>
        <translation>Líneas %1 a %2</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>Línea %1</translation>
    </message>
    <message>
        <source>skipped</source>
        <translation>ignorada</translation>
    </message>
    <message>
        <source>the player wins</source>
        <translation>gana el jugador</translation>
    </message>
    <message>
        <source>a draw</source>
        <translation>empate</translation>
    </message>
    <message>
        <source>the machine wins</source>
        <translation>gana la máquina</translation>
    </message>
    <message>
        <source>Out of box %1 goes %2.</source>
        <translation>De la caja %1 se va %2.</translation>
    </message>
    <message>
        <source>What becomes of each line</source>
        <translation>Qué pasa con cada línea</translation>
    </message>
    <message>
        <source>starts a group</source>
        <translation>empieza un grupo</translation>
    </message>
    <message>
        <source>game left out</source>
        <translation>partida omitida</translation>
    </message>
</context>
<context>
    <name>hexapawn::ExampleShelf</name>
    <message>
        <source>Yours. %1</source>
        <translation>Tuyo. %1</translation>
    </message>
</context>
<context>
    <name>hexapawn::ExhibitDialog</name>
    <message>
        <source>Start the exhibit</source>
        <translation>Iniciar la exposición</translation>
    </message>
    <message>
        <source>A new machine: %1</source>
        <translation>Una máquina nueva: %1</translation>
    </message>
    <message>
        <source>My machine, with %1</source>
        <translation>Mi máquina, con %1</translation>
    </message>
    <message>
        <source>Each &amp;visitor gets:</source>
        <translation>Cada &amp;visitante recibe:</translation>
    </message>
    <message>
        <source>Games to pick from:</source>
        <translation>Juegos para elegir:</translation>
    </message>
    <message>
        <source>Seconds without a touch</source>
        <translation>Segundos sin tocar</translation>
    </message>
    <message>
        <source>seconds</source>
        <translation>segundos</translation>
    </message>
    <message>
        <source>&amp;Waits for a touch:</source>
        <translation>Tiempo de &amp;espera:</translation>
    </message>
    <message>
        <source>With s&amp;ound</source>
        <translation>Con &amp;sonido</translation>
    </message>
    <message>
        <source>Visitors cannot change your machine. To leave the exhibit, use the browser&apos;s Back button.</source>
        <translation>Los visitantes no pueden cambiar tu máquina. Para salir de la exposición, usa el botón Atrás del navegador.</translation>
    </message>
    <message>
        <source>Visitors cannot change your machine. To leave the exhibit, press %1.</source>
        <translation>Los visitantes no pueden cambiar tu máquina. Para salir de la exposición, pulsa %1.</translation>
    </message>
    <message>
        <source>&amp;Start</source>
        <translation>&amp;Iniciar</translation>
    </message>
</context>
<context>
    <name>hexapawn::ExhibitWindow</name>
    <message>
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <source>Stop practising</source>
        <translation>Parar la práctica</translation>
    </message>
    <message>
        <source>Let it practise</source>
        <translation>Que practique</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Marcador</translation>
    </message>
</context>
<context>
    <name>hexapawn::ExperimentCharts</name>
    <message>
        <source>Charts of the results. The table below gives the figures.</source>
        <translation>Gráficos de los resultados. La tabla de abajo da las cifras.</translation>
    </message>
    <message>
        <source>Games won, by game number (band: ± one standard deviation)</source>
        <translation>Partidas ganadas, por número de partida (banda: ± una desviación estándar)</translation>
    </message>
    <message>
        <source>Machines, by games until unbeatable</source>
        <translation>Máquinas, según las partidas hasta ser invencibles</translation>
    </message>
    <message>
        <source>No machine became unbeatable.</source>
        <translation>Ninguna máquina llegó a ser invencible.</translation>
    </message>
    <message>
        <source>Games won, and (thin) won or drawn, by game number</source>
        <translation>Ganadas y (línea fina) no perdidas, por número de partida</translation>
    </message>
    <message>
        <source>Machines, by games until out of beads</source>
        <translation>Máquinas, según las partidas hasta quedarse sin bolitas</translation>
    </message>
    <message>
        <source>Describe up to four set-ups, and press Run.</source>
        <translation>Describe hasta cuatro configuraciones y pulsa Iniciar.</translation>
    </message>
</context>
<context>
    <name>hexapawn::ExperimentDetails</name>
    <message>
        <source>Progress</source>
        <translation>Progreso</translation>
    </message>
    <message>
        <source>Games won</source>
        <translation>Partidas ganadas</translation>
    </message>
    <message>
        <source>Games drawn</source>
        <translation>Empates</translation>
    </message>
    <message>
        <source>Mean losses</source>
        <translation>Media de derrotas</translation>
    </message>
    <message>
        <source>Ran out of beads</source>
        <translation>Sin bolitas</translation>
    </message>
    <message>
        <source>Did not become unbeatable</source>
        <translation>No llegaron a invencibles</translation>
    </message>
    <message>
        <source>Mean games, of those that did</source>
        <translation>Media de partidas de las demás</translation>
    </message>
    <message>
        <source>10% unbeatable by game</source>
        <translation>10&#xa0;% invencibles en la partida</translation>
    </message>
    <message>
        <source>Half unbeatable by game</source>
        <translation>La mitad invencibles en la partida</translation>
    </message>
    <message>
        <source>90% unbeatable by game</source>
        <translation>90&#xa0;% invencibles en la partida</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Resultados</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>&amp;Iniciar</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
</context>
<context>
    <name>hexapawn::ExperimentForm</name>
    <message>
        <source>Set-up %1</source>
        <translation>Configuración %1</translation>
    </message>
    <message>
        <source>Machines</source>
        <translation>Máquinas</translation>
    </message>
    <message>
        <source>Games each</source>
        <translation>Partidas por máquina</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Semilla</translation>
    </message>
</context>
<context>
    <name>hexapawn::ExperimentPage</name>
    <message>
        <source>Export as CSV…</source>
        <translation>Exportar como CSV…</translation>
    </message>
    <message>
        <source>Export the results</source>
        <translation>Exportar los resultados</translation>
    </message>
    <message>
        <source>experiment</source>
        <translation>experimento</translation>
    </message>
    <message>
        <source>Export as PNG…</source>
        <translation>Exportar como PNG…</translation>
    </message>
    <message>
        <source>Your own experiment</source>
        <translation>Tu propio experimento</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Preguntas</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Detalles</translation>
    </message>
</context>
<context>
    <name>hexapawn::Export</name>
    <message>
        <source>Exporting…</source>
        <translation>Exportando…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>CSV with commas</source>
        <translation>CSV con comas</translation>
    </message>
    <message>
        <source>CSV with semicolons, for German spreadsheets</source>
        <translation>CSV con punto y coma, para hojas de cálculo con coma decimal</translation>
    </message>
    <message>
        <source>CSV with semicolons and decimal points, for Swiss spreadsheets</source>
        <translation>CSV con punto y coma y punto decimal, para hojas de cálculo suizas</translation>
    </message>
    <message>
        <source>the picture could not be made</source>
        <translation>no se pudo crear la imagen</translation>
    </message>
    <message>
        <source>Export a picture</source>
        <translation>Exportar una imagen</translation>
    </message>
    <message>
        <source>PNG pictures</source>
        <translation>Imágenes PNG</translation>
    </message>
</context>
<context>
    <name>hexapawn::GamesEditor</name>
    <message>
        <source>Written games</source>
        <translation>Partidas anotadas</translation>
    </message>
</context>
<context>
    <name>hexapawn::ImportDialog</name>
    <message>
        <source>&amp;Open files…</source>
        <translation>&amp;Abrir archivos…</translation>
    </message>
    <message>
        <source>Plain &amp;headings name groups</source>
        <translation>Los &amp;títulos nombran grupos</translation>
    </message>
    <message>
        <source>&amp;Keep the groups apart, in the class</source>
        <translation>&amp;Mantener los grupos, en la clase</translation>
    </message>
    <message>
        <source>Add games to the class</source>
        <translation>Añadir partidas a la clase</translation>
    </message>
    <message>
        <source>Import games</source>
        <translation>Importar partidas</translation>
    </message>
    <message>
        <source>Written games</source>
        <translation>Partidas anotadas</translation>
    </message>
    <message>
        <source>&amp;Group:</source>
        <translation>&amp;Grupo:</translation>
    </message>
    <message>
        <source>Nothing can be learned: %1</source>
        <translation>No se puede aprender nada: %1</translation>
    </message>
    <message>
        <source>&amp;Put this line back</source>
        <translation>&amp;Reponer esta línea</translation>
    </message>
    <message>
        <source>Leave this game o&amp;ut</source>
        <translation>&amp;Omitir esta partida</translation>
    </message>
    <message numerus="yes">
        <source>Go on &amp;without %Ln game(s) that drew a lost bead</source>
        <translation>
            <numerusform>&amp;Seguir sin %Ln partida con bolita ya quitada</numerusform>
            <numerusform>&amp;Seguir sin %Ln partidas con bolita ya quitada</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>&amp;Learn %Ln game(s)</source>
        <translation>
            <numerusform>A&amp;prender %Ln partida</numerusform>
            <numerusform>A&amp;prender %Ln partidas</numerusform>
        </translation>
    </message>
    <message>
        <source>Show the &amp;first mistake</source>
        <translation>Ver el primer &amp;error</translation>
    </message>
    <message>
        <source>the file holds machines, not written games; open it with File &gt; Open</source>
        <translation>el archivo contiene máquinas, no partidas anotadas; ábrelo con Archivo &gt; Abrir</translation>
    </message>
    <message>
        <source>Reading the games…</source>
        <translation>Leyendo las partidas…</translation>
    </message>
    <message>
        <source>&amp;Next group</source>
        <translation>Grupo siguie&amp;nte</translation>
    </message>
    <message>
        <source>&amp;Correct on the board</source>
        <translation>&amp;Corregir en el tablero</translation>
    </message>
    <message>
        <source>The games of %1</source>
        <translation>Las partidas de %1</translation>
    </message>
    <message>
        <source>Click the games on the board, type or paste them here, one a line, or drop files.</source>
        <translation>Marca las partidas en el tablero, escríbelas o pégalas aquí, una por línea, o arrastra archivos.</translation>
    </message>
    <message>
        <source>Finish the game on the board, or take its moves back.</source>
        <translation>Termina la partida en el tablero o deshaz sus jugadas.</translation>
    </message>
    <message>
        <source>&amp;Put this game back</source>
        <translation>&amp;Reponer esta partida</translation>
    </message>
    <message>
        <source>Throw away what you have entered?</source>
        <translation>¿Descartar lo que has anotado?</translation>
    </message>
    <message numerus="yes">
        <source>Go on &amp;without %Ln game(s) that these dials would not play</source>
        <translation>
            <numerusform>&amp;Seguir sin %Ln partida que estos diales no jugarían</numerusform>
            <numerusform>&amp;Seguir sin %Ln partidas que estos diales no jugarían</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>hexapawn::JarView</name>
    <message>
        <source>Jar, %1 taken away</source>
        <translation>Frasco, con %1</translation>
    </message>
    <message>
        <source>%1 from box %2, lost in game %3</source>
        <translation>%1 de la caja %2: se perdió en la partida %3</translation>
    </message>
    <message>
        <source>Shows why this bead went.</source>
        <translation>Muestra por qué se fue esta bolita.</translation>
    </message>
</context>
<context>
    <name>hexapawn::KitDialog</name>
    <message>
        <source>Label width</source>
        <translation>Ancho de etiqueta</translation>
    </message>
    <message>
        <source>Label height</source>
        <translation>Alto de etiqueta</translation>
    </message>
    <message>
        <source>The kit for real matchboxes</source>
        <translation>El kit para cajas de cerillas de verdad</translation>
    </message>
    <message>
        <source>A new machine</source>
        <translation>Una máquina nueva</translation>
    </message>
    <message>
        <source>As the brain now stands</source>
        <translation>Como está ahora el cerebro</translation>
    </message>
    <message>
        <source>&amp;Beads:</source>
        <translation>&amp;Bolitas:</translation>
    </message>
    <message>
        <source>P&amp;aper:</source>
        <translation>&amp;Papel:</translation>
    </message>
    <message>
        <source>Label &amp;width:</source>
        <translation>A&amp;ncho de etiqueta:</translation>
    </message>
    <message>
        <source>Label &amp;height:</source>
        <translation>&amp;Alto de etiqueta:</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>&amp;Imprimir…</translation>
    </message>
    <message>
        <source>&amp;Export as PDF…</source>
        <translation>&amp;Exportar como PDF…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>The kit could not be printed.</source>
        <translation>No se pudo imprimir el kit.</translation>
    </message>
    <message>
        <source>Export the kit</source>
        <translation>Exportar el kit</translation>
    </message>
    <message>
        <source>PDF documents</source>
        <translation>Documentos PDF</translation>
    </message>
    <message>
        <source>hexapawn-kit</source>
        <translation>kit-hexapawn</translation>
    </message>
    <message>
        <source>Waiting for the printer…</source>
        <translation>Esperando a la impresora…</translation>
    </message>
    <message>
        <source>No printer was found. You can export the kit as a PDF, and print that elsewhere.</source>
        <translation>No se encontró ninguna impresora. Puedes exportar el kit como PDF para imprimirlo en otro lugar.</translation>
    </message>
    <message>
        <source>&amp;Line art, for a photocopier</source>
        <translation>Solo líneas, para &amp;fotocopiar</translation>
    </message>
    <message>
        <source>With the teacher&apos;s &amp;key</source>
        <translation>Con la hoja de &amp;soluciones</translation>
    </message>
    <message>
        <source>Matchboxes and flat cards</source>
        <translation>Cajas de cerillas y tarjetas</translation>
    </message>
    <message>
        <source>Flat cards only</source>
        <translation>Solo tarjetas</translation>
    </message>
    <message>
        <source>&amp;For:</source>
        <translation>Pa&amp;ra:</translation>
    </message>
    <message>
        <source>The machine, to build</source>
        <translation>La máquina, para construir</translation>
    </message>
    <message>
        <source>Pa&amp;ges:</source>
        <translation>Pá&amp;ginas:</translation>
    </message>
    <message>
        <source>Export for e&amp;diting (ODT)…</source>
        <translation>Exportar para e&amp;ditar (ODT)…</translation>
    </message>
    <message>
        <source>Working out the figures…</source>
        <translation>Calculando las cifras…</translation>
    </message>
    <message>
        <source>Export for editing</source>
        <translation>Exportar para editar</translation>
    </message>
    <message>
        <source>OpenDocument texts</source>
        <translation>Textos OpenDocument</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Se guardó como %1.</translation>
    </message>
</context>
<context>
    <name>hexapawn::KitPreview</name>
    <message>
        <source>Preview</source>
        <translation>Vista previa</translation>
    </message>
</context>
<context>
    <name>hexapawn::LessonLinkDialog</name>
    <message>
        <source>A link for a lesson</source>
        <translation>Un enlace para una lección</translation>
    </message>
    <message>
        <source>Where hexapawn.html is on the web</source>
        <translation>Dónde está hexapawn.html en la web</translation>
    </message>
    <message>
        <source>As my machine: %1</source>
        <translation>Como mi máquina: %1</translation>
    </message>
    <message>
        <source>As each pupil has it</source>
        <translation>Como lo tenga cada estudiante</translation>
    </message>
    <message>
        <source>Against the machine</source>
        <translation>Contra la máquina</translation>
    </message>
    <message>
        <source>Two people</source>
        <translation>Dos personas</translation>
    </message>
    <message>
        <source>Machine against machine</source>
        <translation>Máquina contra máquina</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Clase</translation>
    </message>
    <message>
        <source>Experiments</source>
        <translation>Experimentos</translation>
    </message>
    <message>
        <source>The exhibit</source>
        <translation>La exposición</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>&amp;Address:</source>
        <translation>&amp;Dirección:</translation>
    </message>
    <message>
        <source>&amp;Game:</source>
        <translation>&amp;Juego:</translation>
    </message>
    <message>
        <source>&amp;Language:</source>
        <translation>&amp;Idioma:</translation>
    </message>
    <message>
        <source>&amp;Page:</source>
        <translation>&amp;Página:</translation>
    </message>
    <message>
        <source>Type the address at which your pupils open Hexapawn.</source>
        <translation>Escribe la dirección en la que tus estudiantes abren Hexapawn.</translation>
    </message>
    <message>
        <source>This address is a file, so the link works only on this computer.</source>
        <translation>Esta dirección es un archivo, así que el enlace solo funciona en este equipo.</translation>
    </message>
    <message>
        <source>A pupil who has a machine of this kind keeps it. Any other goes to File &gt; Recover.</source>
        <translation>Quien ya tenga una máquina de este tipo la conserva. Cualquier otra máquina pasa a Archivo &gt; Recuperar.</translation>
    </message>
    <message>
        <source>Invent a game</source>
        <translation>Inventar un juego</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Lecciones</translation>
    </message>
    <message>
        <source>Type the address at which your pupils open Hexapawn. Without one, they press the same “Set up” on their own device.</source>
        <translation>Escribe la dirección en la que tus alumnos abren Hexapawn. Si no hay ninguna, pulsan el mismo «Preparar» en su dispositivo.</translation>
    </message>
</context>
<context>
    <name>hexapawn::LessonsPage</name>
    <message>
        <source>Find out</source>
        <translation>Descubre</translation>
    </message>
    <message>
        <source>Back to the plan</source>
        <translation>Volver al plan</translation>
    </message>
</context>
<context>
    <name>hexapawn::LinkBox</name>
    <message>
        <source>Link or code</source>
        <translation>Enlace o código</translation>
    </message>
    <message>
        <source>&amp;Copied ✓</source>
        <translation>&amp;Copiado ✓</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Copiar</translation>
    </message>
</context>
<context>
    <name>hexapawn::MainWindow</name>
    <message>
        <source>Quit anyway</source>
        <translation>Salir de todos modos</translation>
    </message>
</context>
<context>
    <name>hexapawn::MapView</name>
    <message>
        <source>Map of all games</source>
        <translation>Mapa de todas las partidas</translation>
    </message>
    <message>
        <source>Up and Down follow a game, Left and Right go to other games. Enter on a flag shows that way to win.</source>
        <translation>Arriba y Abajo siguen una partida; Izquierda y Derecha van a otras partidas. Intro sobre un banderín muestra ese camino para ganar.</translation>
    </message>
    <message>
        <source>Cut off</source>
        <translation>Cortado</translation>
    </message>
    <message>
        <source>You win</source>
        <translation>Ganas tú</translation>
    </message>
    <message>
        <source>The machine wins</source>
        <translation>Gana la máquina</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>Empate</translation>
    </message>
    <message>
        <source>No way to win</source>
        <translation>Ningún camino para ganar</translation>
    </message>
    <message numerus="yes">
        <source>%Ln way(s) to win</source>
        <translation>
            <numerusform>%Ln camino para ganar</numerusform>
            <numerusform>%Ln caminos para ganar</numerusform>
        </translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Inicio</translation>
    </message>
</context>
<context>
    <name>hexapawn::MenuBar</name>
    <message>
        <source>Menus</source>
        <translation>Menús</translation>
    </message>
</context>
<context>
    <name>hexapawn::Menus</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Archivo</translation>
    </message>
    <message>
        <source>&amp;New machine…</source>
        <translation>&amp;Nueva máquina…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Abrir…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Guardar</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>Guardar &amp;como…</translation>
    </message>
    <message>
        <source>&amp;Import games…</source>
        <translation>&amp;Importar partidas…</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>&amp;Exportar</translation>
    </message>
    <message>
        <source>&amp;Games as CSV…</source>
        <translation>&amp;Partidas como CSV…</translation>
    </message>
    <message>
        <source>boxes</source>
        <translation>cajas</translation>
    </message>
    <message>
        <source>&amp;Learning curve as PNG…</source>
        <translation>Curva de &amp;aprendizaje como PNG…</translation>
    </message>
    <message>
        <source>learning-curve</source>
        <translation>curva-de-aprendizaje</translation>
    </message>
    <message>
        <source>&amp;Print kit…</source>
        <translation>Im&amp;primir el kit…</translation>
    </message>
    <message>
        <source>Export &amp;kit as PDF…</source>
        <translation>Exportar el &amp;kit como PDF…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Salir</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Editar</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Deshacer</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rehacer</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Juego</translation>
    </message>
    <message>
        <source>&amp;New game</source>
        <translation>&amp;Nueva partida</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;Pista</translation>
    </message>
    <message>
        <source>&amp;Train…</source>
        <translation>En&amp;trenar…</translation>
    </message>
    <message>
        <source>Look &amp;back</source>
        <translation>Mi&amp;rar atrás</translation>
    </message>
    <message>
        <source>Hands-&amp;on mode</source>
        <translation>Modo man&amp;ual</translation>
    </message>
    <message>
        <source>Do the next &amp;chore</source>
        <translation>Hacer el &amp;siguiente paso</translation>
    </message>
    <message>
        <source>&amp;Pause learning</source>
        <translation>Pausar el &amp;aprendizaje</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>&amp;Speed</source>
        <translation>&amp;Velocidad</translation>
    </message>
    <message>
        <source>&amp;Boxes</source>
        <translation>&amp;Cajas</translation>
    </message>
    <message>
        <source>&amp;All</source>
        <translation>&amp;Todas</translation>
    </message>
    <message>
        <source>Only those that were &amp;used</source>
        <translation>Solo las &amp;usadas</translation>
    </message>
    <message>
        <source>Only those that have &amp;changed</source>
        <translation>Solo las que han &amp;cambiado</translation>
    </message>
    <message>
        <source>&amp;Mark winning and losing beads</source>
        <translation>Marcar &amp;bolitas ganadoras y perdedoras</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Tema</translation>
    </message>
    <message>
        <source>As the &amp;system</source>
        <translation>Como el &amp;sistema</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Claro</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Oscuro</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Idioma</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>&amp;Pantalla completa</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;yuda</translation>
    </message>
    <message>
        <source>&amp;How to play</source>
        <translation>&amp;Cómo se juega</translation>
    </message>
    <message>
        <source>&amp;About Hexapawn</source>
        <translation>&amp;Acerca de Hexapawn</translation>
    </message>
    <message>
        <source>&amp;Map as PNG…</source>
        <translation>&amp;Mapa como PNG…</translation>
    </message>
    <message>
        <source>map</source>
        <translation>mapa</translation>
    </message>
    <message>
        <source>&amp;Guided game</source>
        <translation>Partida &amp;guiada</translation>
    </message>
    <message>
        <source>Export the games</source>
        <translation>Exportar las partidas</translation>
    </message>
    <message>
        <source>games</source>
        <translation>partidas</translation>
    </message>
    <message>
        <source>&amp;Against the machine</source>
        <translation>&amp;Contra la máquina</translation>
    </message>
    <message>
        <source>T&amp;wo people</source>
        <translation>&amp;Dos personas</translation>
    </message>
    <message>
        <source>&amp;Machine against machine</source>
        <translation>&amp;Máquina contra máquina</translation>
    </message>
    <message>
        <source>C&amp;lass</source>
        <translation>C&amp;lase</translation>
    </message>
    <message>
        <source>&amp;Experiments</source>
        <translation>E&amp;xperimentos</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Volver</translation>
    </message>
    <message>
        <source>Back to the machine</source>
        <translation>Volver a la máquina</translation>
    </message>
    <message>
        <source>Na&amp;me the robot…</source>
        <translation>Poner &amp;nombre al robot…</translation>
    </message>
    <message>
        <source>Hunt a &amp;flag</source>
        <translation>Cazar un &amp;banderín</translation>
    </message>
    <message>
        <source>Score and &amp;curve</source>
        <translation>Marcador y c&amp;urva</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Marcador</translation>
    </message>
    <message>
        <source>L&amp;ess motion</source>
        <translation>M&amp;enos movimiento</translation>
    </message>
    <message>
        <source>Plain &amp;view, without the robot</source>
        <translation>Vista simple, sin &amp;robot</translation>
    </message>
    <message>
        <source>S&amp;ystem font</source>
        <translation>&amp;Fuente del sistema</translation>
    </message>
    <message>
        <source>S&amp;hare…</source>
        <translation>Co&amp;mpartir…</translation>
    </message>
    <message>
        <source>&amp;Link for a lesson…</source>
        <translation>Enlace para una &amp;lección…</translation>
    </message>
    <message>
        <source>&amp;Paste a link or code…</source>
        <translation>&amp;Pegar un enlace o código…</translation>
    </message>
    <message>
        <source>Start the e&amp;xhibit…</source>
        <translation>Iniciar la exp&amp;osición…</translation>
    </message>
    <message>
        <source>&amp;Invent a game</source>
        <translation>&amp;Inventar un juego</translation>
    </message>
    <message>
        <source>dials</source>
        <translation>diales</translation>
    </message>
    <message>
        <source>Lessons abo&amp;ut AI</source>
        <translation>Lecciones sobr&amp;e IA</translation>
    </message>
    <message>
        <source>&amp;Lessons about AI</source>
        <translation>&amp;Lecciones sobre IA</translation>
    </message>
</context>
<context>
    <name>hexapawn::NewMachineDialog</name>
    <message>
        <source>New machine</source>
        <translation>Nueva máquina</translation>
    </message>
    <message>
        <source>Rewards:</source>
        <translation>Premios:</translation>
    </message>
    <message>
        <source>Bo&amp;xes:</source>
        <translation>&amp;Cajas:</translation>
    </message>
    <message>
        <source>Build it</source>
        <translation>Construir</translation>
    </message>
    <message>
        <source>The &amp;machine:</source>
        <translation>La &amp;máquina:</translation>
    </message>
    <message>
        <source>How it &amp;learns:</source>
        <translation>Cómo a&amp;prende:</translation>
    </message>
    <message>
        <source>This machine has %1 boxes. You can teach it until it cannot be beaten.</source>
        <translation>Esta máquina tiene %1 cajas. Puedes enseñarle hasta que sea invencible.</translation>
    </message>
    <message>
        <source>This machine has %1 boxes. On this side it can get better, but never unbeatable.</source>
        <translation>Esta máquina tiene %1 cajas. En este bando puede mejorar, pero nunca será invencible.</translation>
    </message>
    <message>
        <source>The game:</source>
        <translation>El juego:</translation>
    </message>
    <message>
        <source>Michie&apos;s &amp;numbers</source>
        <translation>&amp;Números de Michie</translation>
    </message>
    <message>
        <source>This machine has %1 boxes. With rewards it gets better and better, but seldom unbeatable.</source>
        <translation>Esta máquina tiene %1 cajas. Con premios mejora cada vez más, pero rara vez llega a ser invencible.</translation>
    </message>
    <message>
        <source>New machines</source>
        <translation>Nuevas máquinas</translation>
    </message>
    <message>
        <source>Beads for each move at the start, by turn; added for a win and for a draw; taken for a loss.</source>
        <translation>Bolitas por jugada al inicio, según el turno; las que se añaden al ganar y al empatar; las que se quitan al perder.</translation>
    </message>
    <message>
        <source>Beads for each move at the start, added for a win, and taken for a loss.</source>
        <translation>Bolitas por jugada al inicio, las que se añaden al ganar y las que se quitan al perder.</translation>
    </message>
    <message>
        <source>Each side gets a new machine of this kind.</source>
        <translation>Cada bando recibe una máquina nueva de este tipo.</translation>
    </message>
    <message>
        <source>Restore defaults</source>
        <translation>Restablecer</translation>
    </message>
    <message>
        <source>&amp;Invent a game…</source>
        <translation>&amp;Inventar un juego…</translation>
    </message>
    <message>
        <source>This machine has %1 dials. It gets good quickly, but may never be unbeatable.</source>
        <translation>Esta máquina tiene %1 diales. Mejora rápido, pero quizá nunca sea invencible.</translation>
    </message>
    <message>
        <source>Learns &amp;with:</source>
        <translation>Apren&amp;de con:</translation>
    </message>
    <message>
        <source>&amp;Carry my dials over</source>
        <translation>&amp;Llevar mis diales</translation>
    </message>
</context>
<context>
    <name>hexapawn::Notice</name>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
</context>
<context>
    <name>hexapawn::OfferButtons</name>
    <message>
        <source>Play again</source>
        <translation>Otra vez</translation>
    </message>
    <message>
        <source>Do it for me</source>
        <translation>Hazlo tú</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>What next?</source>
        <translation>¿Y ahora?</translation>
    </message>
    <message>
        <source>Back to now</source>
        <translation>Volver al presente</translation>
    </message>
    <message>
        <source>Show me how</source>
        <translation>Muéstrame cómo</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Muéstrame</translation>
    </message>
    <message>
        <source>Hunt a flag</source>
        <translation>Cazar un banderín</translation>
    </message>
    <message>
        <source>Next flag</source>
        <translation>Otro banderín</translation>
    </message>
    <message>
        <source>Shake again</source>
        <translation>Agitar otra vez</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Seguir</translation>
    </message>
    <message>
        <source>Stop hunting</source>
        <translation>Dejar de cazar</translation>
    </message>
    <message>
        <source>Skip the guide</source>
        <translation>Saltar la guía</translation>
    </message>
</context>
<context>
    <name>hexapawn::Overview</name>
    <message>
        <source>Four things to find out</source>
        <translation>Cuatro cosas por descubrir</translation>
    </message>
    <message>
        <source>What is stored?</source>
        <translation>¿Qué guarda?</translation>
    </message>
    <message>
        <source>Who chose the clues?</source>
        <translation>¿Quién eligió las señales?</translation>
    </message>
    <message>
        <source>When does it learn?</source>
        <translation>¿Cuándo aprende?</translation>
    </message>
    <message>
        <source>Can it be proved right?</source>
        <translation>¿Se puede demostrar que acierta?</translation>
    </message>
    <message>
        <source>Beads for the moves of every position.</source>
        <translation>Bolitas para las jugadas de cada posición.</translation>
    </message>
    <message>
        <source>Nobody. It has none, so each position stands alone.</source>
        <translation>Nadie. No tiene, así que cada posición va por separado.</translation>
    </message>
    <message>
        <source>While you play, from each game that it loses.</source>
        <translation>Mientras juegas, con cada partida que pierde.</translation>
    </message>
    <message>
        <source>Yes. Every game that is left can be checked.</source>
        <translation>Sí. Se pueden comprobar todas las partidas posibles.</translation>
    </message>
    <message>
        <source>A few numbers, and no position.</source>
        <translation>Unos pocos números y ninguna posición.</translation>
    </message>
    <message>
        <source>People did. It can notice nothing else.</source>
        <translation>Las personas. No puede notar nada más.</translation>
    </message>
    <message>
        <source>Only in tiny games. On 4×4, the check finds weak spots.</source>
        <translation>Solo en juegos diminutos. En 4×4 aparecen puntos débiles.</translation>
    </message>
    <message>
        <source>A chatbot</source>
        <translation>Un chatbot</translation>
    </message>
    <message>
        <source>Billions of numbers, and no list of answers. It can still repeat bits of what it read.</source>
        <translation>Miles de millones de números, sin lista de respuestas. Aun así, puede repetir trozos de lo que leyó.</translation>
    </message>
    <message>
        <source>It found its own. People chose its texts, and rated its answers.</source>
        <translation>Halló las suyas. Las personas eligieron sus textos y calificaron sus respuestas.</translation>
    </message>
    <message>
        <source>In training, before you use it. Chatting turns no dial, but your words may be kept for later training.</source>
        <translation>Al entrenarse, antes de que lo uses. Chatear no gira ningún dial, pero tus palabras pueden guardarse para entrenarlo después.</translation>
    </message>
    <message>
        <source>No, only tested. It can be wrong and sound sure.</source>
        <translation>No, solo ponerlo a prueba. Puede equivocarse y sonar seguro.</translation>
    </message>
    <message>
        <source>And today&apos;s AI?</source>
        <translation>¿Y la IA actual?</translation>
    </message>
</context>
<context>
    <name>hexapawn::Page</name>
    <message>
        <source>Main tools</source>
        <translation>Herramientas principales</translation>
    </message>
</context>
<context>
    <name>hexapawn::PageStack</name>
    <message>
        <source>Bring my machine</source>
        <translation>Traer mi máquina</translation>
    </message>
    <message>
        <source>New machines…</source>
        <translation>Nuevas máquinas…</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>Plan</translation>
    </message>
    <message>
        <source>Back to the plan</source>
        <translation>Volver al plan</translation>
    </message>
    <message>
        <source>I am good. Find my weak spot!</source>
        <translation>Juego bien. ¡Busca mi punto débil!</translation>
    </message>
    <message>
        <source>Hint shows the way.</source>
        <translation>Pista te muestra el camino.</translation>
    </message>
</context>
<context>
    <name>hexapawn::PastBar</name>
    <message>
        <source>Looking back</source>
        <translation>Mirando atrás</translation>
    </message>
    <message>
        <source>Start of game</source>
        <translation>Inicio de la partida</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>Paso atrás</translation>
    </message>
    <message>
        <source>Step forward</source>
        <translation>Paso adelante</translation>
    </message>
    <message>
        <source>Play on from here</source>
        <translation>Seguir desde aquí</translation>
    </message>
    <message>
        <source>Back to now</source>
        <translation>Volver al presente</translation>
    </message>
    <message>
        <source>Looking back: the new machine</source>
        <translation>Mirando atrás: la máquina nueva</translation>
    </message>
    <message>
        <source>Looking back: game %1 of %2</source>
        <translation>Mirando atrás: partida %1 de %2</translation>
    </message>
    <message>
        <source>Looking back: game %1 of %2 (helped)</source>
        <translation>Mirando atrás: partida %1 de %2 (con ayuda)</translation>
    </message>
</context>
<context>
    <name>hexapawn::PasteDialog</name>
    <message>
        <source>Paste the groups&apos; links</source>
        <translation>Pegar los enlaces de los grupos</translation>
    </message>
    <message>
        <source>Paste a link or code</source>
        <translation>Pegar un enlace o código</translation>
    </message>
    <message>
        <source>Links or codes</source>
        <translation>Enlaces o códigos</translation>
    </message>
    <message>
        <source>Paste the links or codes here. Any chat between them does no harm.</source>
        <translation>Pega aquí los enlaces o códigos. No importa si hay mensajes de chat entre ellos.</translation>
    </message>
    <message>
        <source>Paste the link or code here.</source>
        <translation>Pega aquí el enlace o el código.</translation>
    </message>
    <message>
        <source>Machines that were found</source>
        <translation>Máquinas encontradas</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Pegar</translation>
    </message>
    <message>
        <source>The clipboard is empty, or may not be read. Try pasting with the keyboard.</source>
        <translation>El portapapeles está vacío o no se permite leerlo. Prueba a pegar con el teclado.</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>Línea %1</translation>
    </message>
    <message>
        <source>%1: now %2</source>
        <translation>%1: ahora %2</translation>
    </message>
    <message>
        <source>%1: %2, which the class has already</source>
        <translation>%1: %2, ya está en la clase</translation>
    </message>
    <message numerus="yes">
        <source>&amp;Add %Ln machine(s)</source>
        <translation>
            <numerusform>&amp;Añadir %Ln máquina</numerusform>
            <numerusform>&amp;Añadir %Ln máquinas</numerusform>
        </translation>
    </message>
    <message>
        <source>Play &amp;against it</source>
        <translation>&amp;Jugar contra ella</translation>
    </message>
    <message>
        <source>Nothing can be used: %1</source>
        <translation>No se puede usar nada: %1</translation>
    </message>
    <message>
        <source>This text holds no machine. A machine&apos;s code begins with “hexabot”.</source>
        <translation>Este texto no contiene ninguna máquina. El código de una máquina empieza por «hexabot».</translation>
    </message>
    <message numerus="yes">
        <source>%Ln code(s) cannot be used.</source>
        <translation>
            <numerusform>No se puede usar %Ln código.</numerusform>
            <numerusform>No se pueden usar %Ln códigos.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>hexapawn::PlanView</name>
    <message>
        <source>“Set up” prepares this window for a step. “Plan” brings you back here.</source>
        <translation>«Preparar» deja esta ventana lista para un paso. «Plan» te trae de vuelta aquí.</translation>
    </message>
    <message>
        <source>Show the answers</source>
        <translation>Mostrar las respuestas</translation>
    </message>
    <message>
        <source>Print, or export as PDF or for editing</source>
        <translation>Imprimir, o exportar como PDF o para editar</translation>
    </message>
    <message>
        <source>Set up</source>
        <translation>Preparar</translation>
    </message>
    <message>
        <source>Link for pupils</source>
        <translation>Enlace para alumnos</translation>
    </message>
</context>
<context>
    <name>hexapawn::ProgressView</name>
    <message>
        <source>Boxes</source>
        <translation>Cajas</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Detalles</translation>
    </message>
    <message>
        <source>%1: %2 at first, and %3 now.</source>
        <translation>%1: %2 al principio y %3 ahora.</translation>
    </message>
    <message>
        <source>At first I lost %1 of %2 games. Now I lose %3.</source>
        <translation>Al principio perdía %1 de %2 partidas. Ahora pierdo %3.</translation>
    </message>
    <message>
        <source>I played a player who moves at random.</source>
        <translation>Mi rival jugaba al azar.</translation>
    </message>
    <message>
        <source>I played a perfect player.</source>
        <translation>Mi rival era un jugador perfecto.</translation>
    </message>
    <message>
        <source>I played a coach who sees my beads.</source>
        <translation>Jugué contra un entrenador que ve mis bolitas.</translation>
    </message>
    <message>
        <source>I have learned to beat only careless players.</source>
        <translation>Solo aprendí a ganar a los distraídos.</translation>
    </message>
    <message>
        <source>Beads in my first box</source>
        <translation>Bolitas de mi primera caja</translation>
    </message>
    <message>
        <source>Beads in my first boxes</source>
        <translation>Bolitas de mis primeras cajas</translation>
    </message>
    <message>
        <source>My first %1</source>
        <translation>Mis primeras %1</translation>
    </message>
    <message>
        <source>My latest %1</source>
        <translation>Mis últimas %1</translation>
    </message>
    <message>
        <source>%1 lost</source>
        <translation>Perdí %1</translation>
    </message>
    <message>
        <source>%1 won, %2 drawn</source>
        <translation>Gané %1, empaté %2</translation>
    </message>
    <message>
        <source>%1 won</source>
        <translation>Gané %1</translation>
    </message>
</context>
<context>
    <name>hexapawn::RaceView</name>
    <message>
        <source>Race without a guess</source>
        <translation>Empezar sin adivinar</translation>
    </message>
    <message>
        <source>Finish now</source>
        <translation>Terminar ya</translation>
    </message>
    <message>
        <source>Another question</source>
        <translation>Otra pregunta</translation>
    </message>
    <message>
        <source>The machines are getting ready…</source>
        <translation>Las máquinas se están preparando…</translation>
    </message>
    <message>
        <source>You guessed right!</source>
        <translation>¡Acertaste!</translation>
    </message>
    <message>
        <source>A surprise!</source>
        <translation>¡Sorpresa!</translation>
    </message>
    <message>
        <source>Your guess</source>
        <translation>Tu respuesta</translation>
    </message>
    <message>
        <source>Find the weak spot</source>
        <translation>Buscar el punto débil</translation>
    </message>
    <message>
        <source>The right guess was “%1”.</source>
        <translation>La respuesta correcta era «%1».</translation>
    </message>
    <message>
        <source>Guess first! Then click your guess to start.</source>
        <translation>¡Primero adivina! Luego pulsa tu respuesta para empezar.</translation>
    </message>
</context>
<context>
    <name>hexapawn::RobotView</name>
    <message>
        <source>The robot</source>
        <translation>El robot</translation>
    </message>
    <message>
        <source>%1, wearing a crown</source>
        <translation>%1, con corona</translation>
    </message>
    <message>
        <source>Name the robot</source>
        <translation>Poner nombre al robot</translation>
    </message>
    <message>
        <source>Box in play</source>
        <translation>Caja en juego</translation>
    </message>
</context>
<context>
    <name>hexapawn::ScoreCard</name>
    <message>
        <source>You %1 : %2 Machine</source>
        <translation>Tú %1 : %2 Máquina</translation>
    </message>
    <message numerus="yes">
        <source>%Ln drawn</source>
        <translation>
            <numerusform>%Ln empate</numerusform>
            <numerusform>%Ln empates</numerusform>
        </translation>
    </message>
    <message>
        <source>No score yet</source>
        <translation>Aún no hay puntos</translation>
    </message>
    <message numerus="yes">
        <source>%Ln helped</source>
        <translation>
            <numerusform>%Ln con ayuda</numerusform>
            <numerusform>%Ln con ayuda</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>hexapawn::SetupFields</name>
    <message>
        <source>Rule</source>
        <translation>Regla</translation>
    </message>
    <message>
        <source>Boxes</source>
        <translation>Cajas</translation>
    </message>
    <message>
        <source>The machine&apos;s side</source>
        <translation>El bando de la máquina</translation>
    </message>
    <message>
        <source>Beads added for a win</source>
        <translation>Bolitas añadidas al ganar</translation>
    </message>
    <message>
        <source>Beads taken for a loss</source>
        <translation>Bolitas quitadas al perder</translation>
    </message>
    <message>
        <source>It starts</source>
        <translation>Empieza ella</translation>
    </message>
    <message>
        <source>It goes second</source>
        <translation>Juega en segundo lugar</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Juego</translation>
    </message>
    <message>
        <source>Beads added for a draw</source>
        <translation>Bolitas añadidas al empatar</translation>
    </message>
    <message>
        <source>Beads for each move at the start</source>
        <translation>Bolitas por jugada al inicio</translation>
    </message>
    <message>
        <source>win</source>
        <translation>victoria</translation>
    </message>
    <message>
        <source>draw</source>
        <translation>empate</translation>
    </message>
    <message>
        <source>loss</source>
        <translation>derrota</translation>
    </message>
    <message>
        <source>start</source>
        <translation>inicio</translation>
    </message>
    <message>
        <source>Learner</source>
        <translation>Aprende con</translation>
    </message>
</context>
<context>
    <name>hexapawn::ShareDialog</name>
    <message>
        <source>Can you beat my robot?</source>
        <translation>¿Puedes ganarle a mi robot?</translation>
    </message>
    <message>
        <source>Can you beat %1?</source>
        <translation>¿Puedes ganarle a %1?</translation>
    </message>
    <message>
        <source>Share the robot</source>
        <translation>Compartir el robot</translation>
    </message>
    <message>
        <source>Only for handing in</source>
        <translation>Solo para entregar</translation>
    </message>
    <message>
        <source>&amp;Save as a file…</source>
        <translation>&amp;Guardar como archivo…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Your &amp;group:</source>
        <translation>&amp;Tu grupo:</translation>
    </message>
    <message>
        <source>This robot has played too many games for a link, which holds %L1 characters. Send it as a file.</source>
        <translation>Este robot ha jugado demasiadas partidas para un enlace, en el que caben %L1 caracteres. Envíalo como archivo.</translation>
    </message>
    <message>
        <source>Whoever opens this link plays against a copy of your robot. The games are in the link itself, and no server gets them.</source>
        <translation>Quien abra este enlace jugará contra una copia de tu robot. Las partidas van en el propio enlace y ningún servidor las recibe.</translation>
    </message>
    <message>
        <source>Send this code. It opens in any Hexapawn, with Edit &gt; Paste a link or code.</source>
        <translation>Envía este código. Se abre en cualquier Hexapawn con Editar &gt; Pegar un enlace o código.</translation>
    </message>
</context>
<context>
    <name>hexapawn::SourceTabs</name>
    <message>
        <source>Typed</source>
        <translation>Escritas</translation>
    </message>
</context>
<context>
    <name>hexapawn::StripCard</name>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
</context>
<context>
    <name>hexapawn::Tab</name>
    <message>
        <source>This browser&apos;s storage is full, so your newest games go when the page closes. Use File &gt; Save to keep them.</source>
        <translation>El almacenamiento de este navegador está lleno, así que tus últimas partidas se perderán al cerrar la página. Usa Archivo &gt; Guardar para conservarlas.</translation>
    </message>
    <message>
        <source>This browser does not let the page store anything, so your games go when the page closes. Use File &gt; Save to keep them.</source>
        <translation>Este navegador no deja que la página guarde nada, así que tus partidas se perderán al cerrarla. Usa Archivo &gt; Guardar para conservarlas.</translation>
    </message>
    <message>
        <source>Your machine has too many games for an exhibit in a browser. Start with a new machine, or use the desktop program.</source>
        <translation>Tu máquina tiene demasiadas partidas para una exposición en el navegador. Empieza con una máquina nueva o usa el programa de escritorio.</translation>
    </message>
</context>
<context>
    <name>hexapawn::TrainDialog</name>
    <message>
        <source>It is unbeatable already.</source>
        <translation>Ya es invencible.</translation>
    </message>
    <message>
        <source>Learning is paused, so these games will teach it nothing.</source>
        <translation>El aprendizaje está en pausa, así que estas partidas no le enseñarán nada.</translation>
    </message>
    <message>
        <source>Train the machine</source>
        <translation>Entrenar a la máquina</translation>
    </message>
    <message>
        <source>&amp;Until it is unbeatable</source>
        <translation>Hasta que sea &amp;invencible</translation>
    </message>
    <message>
        <source>This many &amp;games:</source>
        <translation>Número de &amp;partidas:</translation>
    </message>
    <message>
        <source>Number of games</source>
        <translation>Número de partidas</translation>
    </message>
    <message>
        <source>&amp;Watch</source>
        <translation>&amp;Mirar</translation>
    </message>
    <message>
        <source>&amp;Result at once</source>
        <translation>&amp;Ver resultado</translation>
    </message>
    <message>
        <source>&amp;Opponent:</source>
        <translation>&amp;Rival:</translation>
    </message>
    <message>
        <source>How long:</source>
        <translation>Duración:</translation>
    </message>
    <message>
        <source>Dials may never be unbeatable. Training then stops at the limit of 100,000 games.</source>
        <translation>Quizá los diales nunca sean invencibles. En ese caso, el entrenamiento se detiene a las 100.000 partidas.</translation>
    </message>
</context>
<context>
    <name>hexapawn::TrainingBar</name>
    <message>
        <source>Training</source>
        <translation>Entrenamiento</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progreso</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>Finish now</source>
        <translation>Terminar ya</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Seguir</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Parar</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>%1: game %2 of %3</source>
        <translation>%1: partida %2 de %3</translation>
    </message>
    <message>
        <source>%1: game %2</source>
        <translation>%1: partida %2</translation>
    </message>
    <message>
        <source>Machine against machine</source>
        <translation>Máquina contra máquina</translation>
    </message>
    <message>
        <source>Speeding up</source>
        <translation>Acelerando</translation>
    </message>
</context>
<context>
    <name>hexapawn::WayStrip</name>
    <message>
        <source>You can win this way</source>
        <translation>Así puedes ganar</translation>
    </message>
    <message>
        <source>This way is gone</source>
        <translation>Este camino ya no existe</translation>
    </message>
</context>
<context>
    <name>hexapawn::WorkshopPage</name>
    <message>
        <source>The game&apos;s name</source>
        <translation>Nombre del juego</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Ejemplos</translation>
    </message>
    <message>
        <source>Share…</source>
        <translation>Compartir…</translation>
    </message>
    <message>
        <source>Who wins? Guess first!</source>
        <translation>¿Quién gana? ¡Primero adivina!</translation>
    </message>
    <message>
        <source>Perfect play is a draw.</source>
        <translation>Con juego perfecto, hay empate.</translation>
    </message>
    <message>
        <source>Perfect play wins for %1.</source>
        <translation>Con juego perfecto, victoria de %1.</translation>
    </message>
    <message>
        <source>Play it!</source>
        <translation>¡A jugar!</translation>
    </message>
    <message>
        <source>Invent a game. The matchboxes will learn it!</source>
        <translation>Inventa un juego. ¡Las cajas lo aprenderán!</translation>
    </message>
    <message>
        <source>Name your game</source>
        <translation>Ponle nombre a tu juego</translation>
    </message>
    <message>
        <source>%1: play it!</source>
        <translation>%1: ¡a jugar!</translation>
    </message>
</context>
<context>
    <name>hexapawn::nim::NimEditor</name>
    <message>
        <source>Fewer sticks</source>
        <translation>Menos palitos</translation>
    </message>
    <message>
        <source>More sticks</source>
        <translation>Más palitos</translation>
    </message>
    <message>
        <source>Whoever takes the last stick</source>
        <translation>Quien quita el último palito</translation>
    </message>
    <message>
        <source>wins</source>
        <translation>gana</translation>
    </message>
    <message>
        <source>loses</source>
        <translation>pierde</translation>
    </message>
    <message numerus="yes">
        <source>%Ln stick(s)</source>
        <translation>
            <numerusform>%Ln palito</numerusform>
            <numerusform>%Ln palitos</numerusform>
        </translation>
    </message>
    <message>
        <source>Never two</source>
        <translation>Nunca dos</translation>
    </message>
    <message>
        <source>Take 1, 3 or 4. Which numbers should you leave?</source>
        <translation>Quita 1, 3 o 4. ¿Qué cantidades conviene dejar?</translation>
    </message>
    <message>
        <source>One or four</source>
        <translation>Uno o cuatro</translation>
    </message>
    <message>
        <source>Does the pattern of good numbers repeat?</source>
        <translation>¿Se repite el patrón de los números buenos?</translation>
    </message>
    <message>
        <source>Not the last!</source>
        <translation>¡El último no!</translation>
    </message>
    <message>
        <source>The last stick loses. How does the secret change?</source>
        <translation>El último palito pierde. ¿Cómo cambia el secreto?</translation>
    </message>
    <message>
        <source>Sticks</source>
        <translation>Palitos</translation>
    </message>
</context>
<context>
    <name>hexapawn::nim::TakeTicks</name>
    <message>
        <source>A move may take 1, or</source>
        <translation>Se puede quitar 1, o</translation>
    </message>
    <message>
        <source>%1, ticked</source>
        <translation>%1, marcado</translation>
    </message>
    <message>
        <source>%1, not ticked</source>
        <translation>%1, sin marcar</translation>
    </message>
</context>
<context>
    <name>hexapawn::pawns::PawnEditor</name>
    <message>
        <source>Narrower</source>
        <translation>Más estrecho</translation>
    </message>
    <message>
        <source>Wider</source>
        <translation>Más ancho</translation>
    </message>
    <message>
        <source>Shorter</source>
        <translation>Más bajo</translation>
    </message>
    <message>
        <source>Taller</source>
        <translation>Más alto</translation>
    </message>
    <message>
        <source>ahead</source>
        <translation>de frente</translation>
    </message>
    <message>
        <source>at a slant</source>
        <translation>en diagonal</translation>
    </message>
    <message>
        <source>both ways</source>
        <translation>de ambas formas</translation>
    </message>
    <message>
        <source>A pawn steps</source>
        <translation>Un peón avanza</translation>
    </message>
    <message>
        <source>A pawn captures</source>
        <translation>Un peón captura</translation>
    </message>
    <message>
        <source>never</source>
        <translation>nunca</translation>
    </message>
    <message>
        <source>A side that can capture</source>
        <translation>Si hay captura, un bando</translation>
    </message>
    <message>
        <source>may</source>
        <translation>puede hacerla</translation>
    </message>
    <message>
        <source>must</source>
        <translation>debe hacerla</translation>
    </message>
    <message>
        <source>A side with no move</source>
        <translation>Un bando sin jugadas</translation>
    </message>
    <message>
        <source>loses</source>
        <translation>pierde</translation>
    </message>
    <message>
        <source>wins</source>
        <translation>gana</translation>
    </message>
    <message>
        <source>draws</source>
        <translation>empata</translation>
    </message>
    <message>
        <source>%1 wide</source>
        <translation>%1 de ancho</translation>
    </message>
    <message>
        <source>%1 tall</source>
        <translation>%1 de alto</translation>
    </message>
    <message>
        <source>Is it better to move first, or second?</source>
        <translation>¿Es mejor jugar primero o segundo?</translation>
    </message>
    <message>
        <source>The smallest</source>
        <translation>El más pequeño</translation>
    </message>
    <message>
        <source>Can you draw every possible game on one sheet?</source>
        <translation>¿Puedes dibujar todas las partidas posibles en una hoja?</translation>
    </message>
    <message>
        <source>Two against three</source>
        <translation>Dos contra tres</translation>
    </message>
    <message>
        <source>Is moving first worth a whole pawn?</source>
        <translation>¿Jugar primero vale un peón entero?</translation>
    </message>
    <message>
        <source>A rock</source>
        <translation>Una roca</translation>
    </message>
    <message>
        <source>Whom does the rock help more?</source>
        <translation>¿A quién ayuda más la roca?</translation>
    </message>
    <message>
        <source>Berolina pawns</source>
        <translation>Peones Berolina</translation>
    </message>
    <message>
        <source>Step and capture are swapped. Does the winner change too?</source>
        <translation>El avance y la captura se intercambian. ¿Cambia también el ganador?</translation>
    </message>
    <message>
        <source>Breakthrough</source>
        <translation>Ruptura</translation>
    </message>
    <message>
        <source>Can a pawn ever be stuck here?</source>
        <translation>¿Puede un peón quedar bloqueado aquí?</translation>
    </message>
    <message>
        <source>Breakthrough, taller</source>
        <translation>Ruptura, más alto</translation>
    </message>
    <message>
        <source>Why does one more row need so many more boxes?</source>
        <translation>¿Por qué una fila más necesita tantas cajas más?</translation>
    </message>
    <message>
        <source>Dawson&apos;s chess</source>
        <translation>Ajedrez de Dawson</translation>
    </message>
    <message>
        <source>Capturing is a must. Can you use that as a trap?</source>
        <translation>Capturar es obligatorio. ¿Puedes usarlo como trampa?</translation>
    </message>
    <message>
        <source>Dawson&apos;s chess, 4 wide</source>
        <translation>Ajedrez de Dawson, ancho 4</translation>
    </message>
    <message>
        <source>Does one more column change who wins?</source>
        <translation>¿Una columna más cambia quién gana?</translation>
    </message>
    <message>
        <source>Dawson&apos;s chess, 5 wide</source>
        <translation>Ajedrez de Dawson, ancho 5</translation>
    </message>
    <message>
        <source>Can you guess the winner from the narrower boards?</source>
        <translation>¿Puedes adivinar el ganador con los tableros más estrechos?</translation>
    </message>
    <message>
        <source>Stalemate</source>
        <translation>Ahogado</translation>
    </message>
    <message>
        <source>Being blocked is a draw. Can anyone still force a win?</source>
        <translation>El bloqueo es empate. ¿Aún puede alguien forzar la victoria?</translation>
    </message>
    <message>
        <source>Blocked wins</source>
        <translation>El bloqueado gana</translation>
    </message>
    <message>
        <source>Which good moves of Hexapawn are bad now?</source>
        <translation>¿Qué buenas jugadas de Hexapawn son malas ahora?</translation>
    </message>
    <message>
        <source>Pawns</source>
        <translation>Peones</translation>
    </message>
</context>
<context>
    <name>hexapawn::pawns::StartBoard</name>
    <message>
        <source>The start</source>
        <translation>La posición inicial</translation>
    </message>
    <message>
        <source>Choose a piece below the board, and then squares. On a square, you can also type W, B, # for a rock, or Delete.</source>
        <translation>Elige una pieza debajo del tablero y luego las casillas. En una casilla también puedes pulsar W, B, # para una roca, o Supr.</translation>
    </message>
    <message>
        <source>Take away</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>White pawn</source>
        <translation>Peón blanco</translation>
    </message>
    <message>
        <source>Black pawn</source>
        <translation>Peón negro</translation>
    </message>
    <message>
        <source>Rock</source>
        <translation>Roca</translation>
    </message>
</context>
</TS>
