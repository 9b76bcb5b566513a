<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>Answer</name>
    <message>
        <source>over %1</source>
        <translation>über %1</translation>
    </message>
    <message>
        <source>Most machines did not become unbeatable in this run.</source>
        <translation>Die meisten Maschinen wurden in diesem Lauf nicht unschlagbar.</translation>
    </message>
    <message>
        <source>Unbeatable in %1.</source>
        <translation>Bis unschlagbar: %1.</translation>
    </message>
    <message>
        <source>Out of beads: %1 of the machines.</source>
        <translation>Keine Perlen mehr: %1 der Maschinen.</translation>
    </message>
    <message>
        <source>Most often out of beads: %1.</source>
        <translation>Am häufigsten leer: %1.</translation>
    </message>
    <message>
        <source>About equally fast: %1.</source>
        <translation>Etwa gleich schnell: %1.</translation>
    </message>
    <message>
        <source>Fastest: %1. Unbeatable in only %2.</source>
        <translation>Am schnellsten: %1. Nur %2 bis unschlagbar.</translation>
    </message>
    <message>
        <source>Games until half of %1 new machines are unbeatable. Shorter is faster.</source>
        <translation>Spiele, bis von %1 neuen Maschinen die Hälfte unschlagbar ist. Kürzer ist schneller.</translation>
    </message>
    <message>
        <source>Of %1 new machines, those that ran out of beads in %2.</source>
        <translation>So viele von %1 neuen Maschinen hatten keine Perlen mehr (je %2).</translation>
    </message>
    <message>
        <source>%1 so far</source>
        <translation>bisher %1</translation>
    </message>
</context>
<context>
    <name>Arguments</name>
    <message>
        <source>unexpected argument %1</source>
        <translation>unerwartetes Argument %1</translation>
    </message>
    <message>
        <source>--%1 is needed, with a value</source>
        <translation>--%1 wird gebraucht, mit einem Wert</translation>
    </message>
    <message>
        <source>%1 is not a whole number from %2 to %3</source>
        <translation>%1 ist keine ganze Zahl von %2 bis %3</translation>
    </message>
    <message>
        <source>standard output cannot be written</source>
        <translation>die Standardausgabe lässt sich nicht schreiben</translation>
    </message>
    <message>
        <source>Try &quot;%1 --help&quot;.</source>
        <translation>Versuche „%1 --help“.</translation>
    </message>
</context>
<context>
    <name>AudioWords</name>
    <message>
        <source>Turn the so&amp;und on</source>
        <translation>To&amp;n einschalten</translation>
    </message>
    <message>
        <source>M&amp;ute the sound</source>
        <translation>To&amp;n ausschalten</translation>
    </message>
    <message>
        <source>Muted</source>
        <translation>Stumm</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Ton</translation>
    </message>
    <message>
        <source>No so&amp;und device</source>
        <translation>Kei&amp;n Lautsprecher</translation>
    </message>
    <message>
        <source>No sound</source>
        <translation>Kein Ton</translation>
    </message>
    <message>
        <source>Read aloud</source>
        <translation>Vorlesen</translation>
    </message>
    <message>
        <source>No voice for this language is installed</source>
        <translation>Für diese Sprache ist keine Stimme installiert</translation>
    </message>
</context>
<context>
    <name>Background</name>
    <message>
        <source>The game and the matchboxes</source>
        <translation>Das Spiel und die Schachteln</translation>
    </message>
    <message>
        <source>A position is where all the pawns stand. The machine has a box for each of its positions, and in it a bead for each move. It picks a bead by chance, and after a loss gives up the bead that was to blame.</source>
        <translation>Eine Stellung ist die Lage aller Bauern. Die Maschine hat für jede ihrer Stellungen eine Schachtel und darin für jeden Zug eine Perle. Sie zieht zufällig eine Perle und gibt nach einer Niederlage die Perle ab, die schuld war.</translation>
    </message>
    <message>
        <source>Each flag beside the robot is a way to beat it: a whole game that you can still win. A “beginner” is random play, and an “expert” is the best play there is.</source>
        <translation>Jede Fahne neben dem Roboter ist ein Weg, ihn zu schlagen: ein ganzes Spiel, das sich noch gewinnen lässt. Ein „Anfänger“ spielt zufällig, ein „Profi“ so gut wie nur möglich.</translation>
    </message>
    <message>
        <source>The pupils&apos; devices</source>
        <translation>Die Geräte der Klasse</translation>
    </message>
    <message>
        <source>Each device needs Hexapawn: this program, or the file hexapawn.html in a browser. If that file is on the web, send each step&apos;s “Link for pupils”. If not, pupils open Game &gt; Lessons about AI, and press the same “Set up” as you.</source>
        <translation>Jedes Gerät braucht Hexapawn: dieses Programm oder die Datei hexapawn.html im Browser. Liegt die Datei im Netz, zu jedem Schritt den „Link für die Klasse“ verschicken. Sonst öffnen die Kinder Spiel &gt; Unterricht zu KI und drücken beim selben Schritt auf „Einrichten“.</translation>
    </message>
    <message>
        <source>no dial turns</source>
        <translation>kein Regler dreht sich</translation>
    </message>
    <message>
        <source>The dials</source>
        <translation>Die Regler</translation>
    </message>
    <message>
        <source>A clue is something that a move does, and each clue has a dial. A move&apos;s score is the sum of its clues&apos; dials. The machine plays the highest score.</source>
        <translation>Ein Merkmal ist etwas, das ein Zug tut, und jedes Merkmal hat einen Regler. Ein Zug bekommt so viele Punkte, wie die Regler seiner Merkmale zusammen zeigen. Die Maschine spielt den Zug mit den meisten Punkten.</translation>
    </message>
    <message>
        <source>After a loss, each clue of the winner&apos;s moves goes up by 1, and each clue of the machine&apos;s moves down by 1. A clue does not count where every possible move had it. Here White wins:</source>
        <translation>Nach einer Niederlage steigt jedes Merkmal der Züge des Siegers um 1, und jedes Merkmal der Züge der Maschine sinkt um 1. Ein Merkmal zählt nicht, wo jeder mögliche Zug es hatte. Hier gewinnt Weiß:</translation>
    </message>
    <message>
        <source>Ask whoever gave you Hexapawn for that file.</source>
        <translation>Diese Datei gibt es dort, wo auch Hexapawn herkam.</translation>
    </message>
</context>
<context>
    <name>BeadStory</name>
    <message>
        <source>taken away</source>
        <translation>weggenommen</translation>
    </message>
    <message>
        <source>%1 chance</source>
        <translation>%1 Chance</translation>
    </message>
    <message>
        <source>A losing move: whatever it tries next, you can win.</source>
        <translation>Ein Verlustzug: Was sie danach auch versucht, du kannst gewinnen.</translation>
    </message>
    <message>
        <source>A winning move: whatever you try next, it can win.</source>
        <translation>Ein Gewinnzug: Was du danach auch versuchst, sie kann gewinnen.</translation>
    </message>
    <message>
        <source>Never drawn.</source>
        <translation>Nie gezogen.</translation>
    </message>
    <message numerus="yes">
        <source>Drawn %Ln time(s).</source>
        <translation>
            <numerusform>%Ln-mal gezogen.</numerusform>
            <numerusform>%Ln-mal gezogen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Wins have earned it %1.</source>
        <translation>Siege haben %1 eingebracht.</translation>
    </message>
    <message>
        <source>Defeats have cost it %1, last in game %2.</source>
        <translation>Niederlagen haben %1 gekostet, zuletzt in Spiel %2.</translation>
    </message>
    <message>
        <source>It went when the machine lost game %1.</source>
        <translation>Sie kam weg, als die Maschine Spiel %1 verlor.</translation>
    </message>
    <message>
        <source>After it, box %1 had only one bead: no choice, so no blame.</source>
        <translation>Danach lag in Schachtel %1 nur eine Perle: keine Wahl, also keine Schuld.</translation>
    </message>
    <message>
        <source>Wins and draws have earned it %1.</source>
        <translation>Siege und Unentschieden haben ihr %1 eingebracht.</translation>
    </message>
    <message>
        <source>With perfect play, nobody wins.</source>
        <translation>Bei perfektem Spiel gewinnt niemand.</translation>
    </message>
</context>
<context>
    <name>Brain</name>
    <message>
        <source>This brain has played 100,000 games, which is the limit.</source>
        <translation>Dieses Gehirn hat 100.000 Spiele gespielt; das ist die Grenze.</translation>
    </message>
    <message>
        <source>All of the machine&apos;s first boxes are empty, so it can only resign.</source>
        <translation>Alle ersten Schachteln der Maschine sind leer, darum kann sie nur aufgeben.</translation>
    </message>
</context>
<context>
    <name>BrainFile</name>
    <message>
        <source>%1 is not 16 hexadecimal digits</source>
        <translation>%1 sind nicht 16 Hexadezimalziffern</translation>
    </message>
    <message>
        <source>%1 is not a legal move for this box</source>
        <translation>%1 ist für diese Schachtel kein erlaubter Zug</translation>
    </message>
    <message>
        <source>the count is %1, which contradicts the games: they leave %2</source>
        <translation>die Anzahl ist %1, was den Spielen widerspricht: sie ergeben %2</translation>
    </message>
    <message>
        <source>unknown box %1</source>
        <translation>unbekannte Schachtel %1</translation>
    </message>
    <message>
        <source>box %1 (%2)</source>
        <translation>Schachtel %1 (%2)</translation>
    </message>
    <message>
        <source>the dial stands at %1, which contradicts the games: they leave it at %2</source>
        <translation>der Regler steht auf %1, was den Spielen widerspricht: sie ergeben %2</translation>
    </message>
</context>
<context>
    <name>Challenge</name>
    <message>
        <source>Again, in fewer games</source>
        <translation>Noch mal, mit weniger Spielen</translation>
    </message>
    <message>
        <source>Swap sides and win its way</source>
        <translation>Seiten tauschen, selbst gewinnen</translation>
    </message>
    <message>
        <source>Print the real thing</source>
        <translation>Zum Basteln drucken</translation>
    </message>
    <message>
        <source>Do it in under %1!</source>
        <translation>Schaffst du weniger als %1?</translation>
    </message>
    <message>
        <source>Now you are %1.</source>
        <translation>Jetzt bist du %1.</translation>
    </message>
    <message>
        <source>Teach it a bigger game</source>
        <translation>Ein größeres Spiel beibringen</translation>
    </message>
    <message>
        <source>Win the way that I did!</source>
        <translation>Gewinne so wie ich!</translation>
    </message>
    <message>
        <source>Teach me!</source>
        <translation>Bring es mir bei!</translation>
    </message>
    <message>
        <source>Invent a game</source>
        <translation>Ein Spiel erfinden</translation>
    </message>
    <message>
        <source>Meet the dial robot</source>
        <translation>Lerne den Regler-Roboter kennen</translation>
    </message>
    <message>
        <source>I have no boxes, only dials.</source>
        <translation>Ich habe keine Schachteln, nur Regler.</translation>
    </message>
</context>
<context>
    <name>ClassCommands</name>
    <message>
        <source>the group “%1” has changed or left the class meanwhile</source>
        <translation>die Gruppe „%1“ hat sich inzwischen geändert oder ist nicht mehr in der Klasse</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Gruppe</translation>
    </message>
    <message>
        <source>The group&apos;s name:</source>
        <translation>Name der Gruppe:</translation>
    </message>
    <message>
        <source>Add files to the class</source>
        <translation>Dateien zur Klasse hinzufügen</translation>
    </message>
    <message>
        <source>“%1” could not be added.</source>
        <translation>„%1“ ließ sich nicht hinzufügen.</translation>
    </message>
    <message>
        <source>The class was left as it is.</source>
        <translation>Die Klasse bleibt, wie sie ist.</translation>
    </message>
    <message>
        <source>Delete “%1”? Its games will be under File &gt; Recover.</source>
        <translation>„%1“ löschen? Die Spiele liegen dann unter Datei &gt; Wiederherstellen.</translation>
    </message>
    <message>
        <source>The class could not be deleted.</source>
        <translation>Die Klasse ließ sich nicht löschen.</translation>
    </message>
</context>
<context>
    <name>ClassFigures</name>
    <message>
        <source>The whole class</source>
        <translation>Die ganze Klasse</translation>
    </message>
    <message numerus="yes">
        <source>%Ln way(s) left</source>
        <translation>
            <numerusform>noch %Ln Weg</numerusform>
            <numerusform>noch %Ln Wege</numerusform>
        </translation>
    </message>
    <message>
        <source>loses %1 at worst</source>
        <translation>verliert höchstens %1</translation>
    </message>
    <message>
        <source>Together: %1.</source>
        <translation>Zusammen: %1.</translation>
    </message>
    <message>
        <source>Press Pool to teach one machine from all groups&apos; games.</source>
        <translation>Mit „Zusammenlegen“ lernt eine Maschine aus den Spielen aller Gruppen.</translation>
    </message>
    <message>
        <source>%1 groups</source>
        <translation>%1 Gruppen</translation>
    </message>
    <message numerus="yes">
        <source>unbeatable after %Ln game(s)</source>
        <translation>
            <numerusform>unschlagbar nach %Ln Spiel</numerusform>
            <numerusform>unschlagbar nach %Ln Spielen</numerusform>
        </translation>
    </message>
    <message>
        <source>Together, the class learned faster than any group.</source>
        <translation>Zusammen lernte die Klasse schneller als jede Gruppe.</translation>
    </message>
    <message numerus="yes">
        <source>Together: unbeatable after %Ln game(s) each.</source>
        <translation>
            <numerusform>Zusammen: unschlagbar nach je %Ln Spiel.</numerusform>
            <numerusform>Zusammen: unschlagbar nach je %Ln Spielen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Best alone: %1, %2.</source>
        <translation>Allein am besten: %1, %2.</translation>
    </message>
</context>
<context>
    <name>ClassFile</name>
    <message>
        <source>group %1</source>
        <translation>Gruppe %1</translation>
    </message>
    <message>
        <source>a class&apos;s name has at most %1 letters</source>
        <translation>der Name einer Klasse hat höchstens %1 Zeichen</translation>
    </message>
    <message>
        <source>%1 is not a date such as 2026-03-31</source>
        <translation>%1 ist kein Datum wie 2026-03-31</translation>
    </message>
    <message>
        <source>%1 is not a number of up to 16 hexadecimal digits</source>
        <translation>%1 ist keine Zahl aus höchstens 16 Hexadezimalziffern</translation>
    </message>
</context>
<context>
    <name>Classroom</name>
    <message>
        <source>Group %1</source>
        <translation>Gruppe %1</translation>
    </message>
    <message>
        <source>a class holds at most %1 groups</source>
        <translation>eine Klasse fasst höchstens %1 Gruppen</translation>
    </message>
    <message>
        <source>a class holds at most 100,000 games in all</source>
        <translation>eine Klasse fasst insgesamt höchstens 100.000 Spiele</translation>
    </message>
    <message>
        <source>this machine is of another kind than those of the class: its game, side, learner, boxes or rule differ. Edit &gt; New class starts a class for another kind</source>
        <translation>diese Maschine ist von anderer Art als die der Klasse: Spiel, Seite, Bauart, Schachteln oder Regel weichen ab. Bearbeiten &gt; Neue Klasse beginnt eine Klasse für eine andere Art</translation>
    </message>
</context>
<context>
    <name>CurvePainter</name>
    <message>
        <source>unbeatable after game %1</source>
        <translation>unschlagbar nach Spiel %1</translation>
    </message>
    <message>
        <source>A new machine</source>
        <translation>Eine neue Maschine</translation>
    </message>
    <message>
        <source>Game %1: the machine won</source>
        <translation>Spiel %1: Maschine gewann</translation>
    </message>
    <message>
        <source>Game %1: the machine lost</source>
        <translation>Spiel %1: Maschine verlor</translation>
    </message>
    <message>
        <source>Its chance of winning the next:</source>
        <translation>Siegchance im nächsten Spiel:</translation>
    </message>
    <message>
        <source>%1 against random play</source>
        <translation>%1 gegen zufälliges Spiel</translation>
    </message>
    <message>
        <source>%1 against best play</source>
        <translation>%1 gegen bestes Spiel</translation>
    </message>
    <message>
        <source>Game %1: a draw</source>
        <translation>Spiel %1: unentschieden</translation>
    </message>
    <message>
        <source>Its chance of not losing the next:</source>
        <translation>Chance, nicht zu verlieren:</translation>
    </message>
    <message>
        <source>%1 (helped)</source>
        <translation>%1 (mit Hilfe)</translation>
    </message>
</context>
<context>
    <name>DialCaptions</name>
    <message>
        <source>I play the move with the highest score!</source>
        <translation>Mein Zug hat die meisten Punkte!</translation>
    </message>
    <message>
        <source>I have only one move.</source>
        <translation>Ich habe nur einen Zug.</translation>
    </message>
    <message>
        <source>My best scores are equal. Chance decides!</source>
        <translation>Gleich viele Punkte. Der Zufall entscheidet!</translation>
    </message>
    <message>
        <source>“%1” goes up by %2.</source>
        <translation>„%1“ steigt um %2.</translation>
    </message>
    <message>
        <source>“%1” goes down by %2.</source>
        <translation>„%1“ sinkt um %2.</translation>
    </message>
    <message>
        <source>Learning is paused, so my dials stay.</source>
        <translation>Das Lernen pausiert. Meine Regler bleiben.</translation>
    </message>
    <message>
        <source>No dial turns. My clues cannot tell why!</source>
        <translation>Kein Regler dreht sich. Meine Merkmale verraten nichts!</translation>
    </message>
    <message>
        <source>Oops, I undid a lesson. Flags came back!</source>
        <translation>Hoppla, etwas verlernt. Fahnen sind zurück!</translation>
    </message>
    <message>
        <source>Now I will play more like you.</source>
        <translation>Jetzt spiele ich mehr wie du.</translation>
    </message>
    <message>
        <source>My dials stay as they are.</source>
        <translation>Meine Regler bleiben, wie sie sind.</translation>
    </message>
    <message>
        <source>Just as many ways to beat me.</source>
        <translation>Gleich viele Wege, mich zu schlagen.</translation>
    </message>
    <message>
        <source>“%1” is at %2.</source>
        <translation>„%1“ steht auf %2.</translation>
    </message>
    <message>
        <source>These dials make me unbeatable!</source>
        <translation>Diese Regler machen mich unschlagbar!</translation>
    </message>
    <message>
        <source>Good turn! Flags fell.</source>
        <translation>Gut gedreht! Fahnen sind gefallen.</translation>
    </message>
    <message>
        <source>Oops! Flags came back.</source>
        <translation>Hoppla! Fahnen sind zurück.</translation>
    </message>
    <message>
        <source>New dials need a new game.</source>
        <translation>Neue Regler, neues Spiel.</translation>
    </message>
</context>
<context>
    <name>DialsJson</name>
    <message>
        <source>%1 is not a number of games</source>
        <translation>%1 ist keine Anzahl von Spielen</translation>
    </message>
    <message>
        <source>the dials are turned after game %1, but the games end with game %2</source>
        <translation>die Regler werden nach Spiel %1 gedreht, aber die Spiele enden mit Spiel %2</translation>
    </message>
</context>
<context>
    <name>Disk</name>
    <message>
        <source>there is no such file</source>
        <translation>diese Datei gibt es nicht</translation>
    </message>
    <message>
        <source>this is a folder, not a file</source>
        <translation>das ist ein Ordner und keine Datei</translation>
    </message>
    <message>
        <source>the file cannot be read (%1)</source>
        <translation>die Datei lässt sich nicht lesen (%1)</translation>
    </message>
    <message>
        <source>the folder cannot be created (%1)</source>
        <translation>der Ordner lässt sich nicht anlegen (%1)</translation>
    </message>
    <message>
        <source>this is a folder or a device, not a file</source>
        <translation>das ist ein Ordner oder ein Gerät und keine Datei</translation>
    </message>
    <message>
        <source>its folder does not exist</source>
        <translation>ihren Ordner gibt es nicht</translation>
    </message>
    <message>
        <source>the file is read-only</source>
        <translation>die Datei ist schreibgeschützt</translation>
    </message>
    <message>
        <source>the file cannot be written (%1)</source>
        <translation>die Datei lässt sich nicht schreiben (%1)</translation>
    </message>
    <message>
        <source>the disk is full</source>
        <translation>der Datenträger ist voll</translation>
    </message>
    <message>
        <source>the disk is full or no longer there</source>
        <translation>der Datenträger ist voll oder nicht mehr da</translation>
    </message>
    <message>
        <source>another program has the file open; close it there and try again</source>
        <translation>ein anderes Programm hat die Datei geöffnet; schließe sie dort und versuche es noch einmal</translation>
    </message>
</context>
<context>
    <name>DocumentFile</name>
    <message>
        <source>the file is empty</source>
        <translation>die Datei ist leer</translation>
    </message>
    <message>
        <source>the file must start with {, but %1 stands before that; delete that text</source>
        <translation>die Datei muss mit { beginnen, aber davor steht %1; lösche diesen Text</translation>
    </message>
    <message>
        <source>this is not a Hexapawn brain, duel or class: it starts with %1</source>
        <translation>das ist kein Gehirn, kein Duell und keine Klasse von Hexapawn: die Datei beginnt mit %1</translation>
    </message>
    <message>
        <source>this is not a Hexapawn brain, duel or class: its &quot;format&quot; is not &quot;%1&quot;, &quot;%2&quot; or &quot;%3&quot;</source>
        <translation>das ist kein Gehirn, kein Duell und keine Klasse von Hexapawn: &quot;format&quot; ist nicht &quot;%1&quot;, &quot;%2&quot; oder &quot;%3&quot;</translation>
    </message>
    <message>
        <source>this file has format version %1 and needs a newer Hexapawn; this one reads up to version %2</source>
        <translation>diese Datei hat Formatversion %1 und braucht ein neueres Hexapawn; dieses liest bis Version %2</translation>
    </message>
    <message>
        <source>a brain</source>
        <translation>ein Gehirn</translation>
    </message>
    <message>
        <source>a duel</source>
        <translation>ein Duell</translation>
    </message>
    <message>
        <source>a class</source>
        <translation>eine Klasse</translation>
    </message>
    <message>
        <source>the file holds %1, and %2 is needed here</source>
        <translation>die Datei enthält %1, hier wird aber %2 gebraucht</translation>
    </message>
</context>
<context>
    <name>DuelFile</name>
    <message>
        <source>this machine is made for another side or another game</source>
        <translation>diese Maschine ist für eine andere Seite oder ein anderes Spiel gebaut</translation>
    </message>
    <message>
        <source>the second machine cannot have played game %1</source>
        <translation>die zweite Maschine kann Spiel %1 nicht gespielt haben</translation>
    </message>
</context>
<context>
    <name>Family</name>
    <message>
        <source>a game&apos;s name has at most %1 letters</source>
        <translation>der Name eines Spiels hat höchstens %1 Buchstaben</translation>
    </message>
    <message>
        <source>give %1 or %2, not both</source>
        <translation>gib %1 oder %2 an, nicht beides</translation>
    </message>
</context>
<context>
    <name>FileCommands</name>
    <message>
        <source>Open a brain</source>
        <translation>Gehirn öffnen</translation>
    </message>
    <message>
        <source>Save the brain</source>
        <translation>Gehirn speichern</translation>
    </message>
    <message>
        <source>brain</source>
        <translation>gehirn</translation>
    </message>
    <message>
        <source>Brain recovered</source>
        <translation>Gehirn wiederhergestellt</translation>
    </message>
    <message>
        <source>Brain opened</source>
        <translation>Gehirn geöffnet</translation>
    </message>
    <message>
        <source>Brain saved</source>
        <translation>Gehirn gespeichert</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Your old brain is under File &gt; Recover.</source>
        <translation>Dein altes Gehirn liegt unter Datei &gt; Wiederherstellen.</translation>
    </message>
    <message>
        <source>Duel saved</source>
        <translation>Duell gespeichert</translation>
    </message>
    <message>
        <source>The file&apos;s other games are under File &gt; Recover.</source>
        <translation>Die anderen Spiele der Datei liegen unter Datei &gt; Wiederherstellen.</translation>
    </message>
    <message>
        <source>“%1” is saved. What the file held before could not be read, and is kept, unchanged, as %2</source>
        <translation>„%1“ ist gespeichert. Der frühere Inhalt der Datei war nicht lesbar und liegt unverändert unter %2</translation>
    </message>
    <message>
        <source>duel</source>
        <translation>Duell</translation>
    </message>
    <message>
        <source>class</source>
        <translation>klasse</translation>
    </message>
    <message>
        <source>Save the duel</source>
        <translation>Duell speichern</translation>
    </message>
    <message>
        <source>Save the class</source>
        <translation>Die Klasse speichern</translation>
    </message>
    <message>
        <source>this machine plays the other side; open it there</source>
        <translation>diese Maschine spielt die andere Seite; öffne sie dort</translation>
    </message>
    <message numerus="yes">
        <source>I have played %Ln game(s).</source>
        <translation>
            <numerusform>Ich habe %Ln Spiel gespielt.</numerusform>
            <numerusform>Ich habe %Ln Spiele gespielt.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>FileLists</name>
    <message>
        <source>Open &amp;recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>No files yet</source>
        <translation>Noch keine Dateien</translation>
    </message>
    <message>
        <source>A class, put aside %1</source>
        <translation>Eine Klasse, beiseitegelegt am %1</translation>
    </message>
    <message>
        <source>%1, from a duel on %2</source>
        <translation>%1, aus einem Duell am %2</translation>
    </message>
    <message>
        <source>A duel with %1, put aside %2</source>
        <translation>Duell, %1, beiseitegelegt am %2</translation>
    </message>
    <message>
        <source>A class with %1, put aside %2</source>
        <translation>Klasse, %1, beiseitegelegt am %2</translation>
    </message>
    <message>
        <source>Reco&amp;ver</source>
        <translation>&amp;Wiederherstellen</translation>
    </message>
    <message>
        <source>Older brains and duels…</source>
        <translation>Ältere Gehirne und Duelle …</translation>
    </message>
    <message>
        <source>Older classes…</source>
        <translation>Ältere Klassen …</translation>
    </message>
    <message>
        <source>No unsaved games have been replaced</source>
        <translation>Es wurden keine ungespeicherten Spiele ersetzt</translation>
    </message>
    <message>
        <source>A brain with %1, put aside %2</source>
        <translation>Gehirn, %1, beiseitegelegt am %2</translation>
    </message>
    <message>
        <source>Download the unreadable file of %1</source>
        <translation>Unlesbare Datei vom %1 herunterladen</translation>
    </message>
    <message>
        <source>an invented game</source>
        <translation>ein erfundenes Spiel</translation>
    </message>
</context>
<context>
    <name>GameGraph</name>
    <message>
        <source>a position can come up with either side to move</source>
        <translation>eine Stellung kann mit jeder Seite am Zug vorkommen</translation>
    </message>
    <message>
        <source>a position can come twice, so a game might never end</source>
        <translation>eine Stellung kann zweimal vorkommen, ein Spiel könnte also nie enden</translation>
    </message>
    <message>
        <source>The game has more than 65,535 positions, and real matchboxes for them would fill a room.</source>
        <translation>Das Spiel hat mehr als 65.535 Stellungen, und echte Schachteln dafür würden ein Zimmer füllen.</translation>
    </message>
    <message>
        <source>A position has more than %1 moves, and beads come in only %1 kinds.</source>
        <translation>Eine Stellung hat mehr als %1 Züge, und es gibt nur %1 Sorten Perlen.</translation>
    </message>
    <message>
        <source>A game can last more than %1 turns.</source>
        <translation>Ein Spiel kann länger als %1 Züge dauern.</translation>
    </message>
</context>
<context>
    <name>GameReport</name>
    <message>
        <source>Out of box %1 came %2: %3.</source>
        <translation>Aus Schachtel %1 kam %2: %3.</translation>
    </message>
    <message>
        <source>The other machine gives up.</source>
        <translation>Die andere Maschine gibt auf.</translation>
    </message>
    <message>
        <source>This rule takes no bead away.</source>
        <translation>Diese Regel nimmt keine Perle weg.</translation>
    </message>
    <message>
        <source>Every bead was alone, so none can go.</source>
        <translation>Jede Perle war allein, also bleibt jede.</translation>
    </message>
    <message>
        <source>Box %3 keeps its only bead, so an earlier move is to blame: %1 leaves box %2.</source>
        <translation>Schachtel %3 behält ihre einzige Perle, also ist ein früherer Zug schuld: Jetzt verlässt %1 Schachtel %2.</translation>
    </message>
    <message>
        <source>My box is empty, so I give up.</source>
        <translation>Meine Schachtel ist leer. Ich gebe auf.</translation>
    </message>
    <message>
        <source>Learning is paused, so my beads stay.</source>
        <translation>Das Lernen pausiert. Meine Perlen bleiben.</translation>
    </message>
    <message>
        <source>I keep all my beads.</source>
        <translation>Ich behalte alle Perlen.</translation>
    </message>
    <message>
        <source>Every box that I used gains beads.</source>
        <translation>Jede benutzte Schachtel bekommt Perlen.</translation>
    </message>
    <message>
        <source>I drew no bead, so I lose none.</source>
        <translation>Ich zog keine Perle und verliere keine.</translation>
    </message>
    <message>
        <source>Every box that I used loses beads.</source>
        <translation>Jede benutzte Schachtel verliert Perlen.</translation>
    </message>
    <message>
        <source>That bead made me lose. Out it goes!</source>
        <translation>Diese Perle war schuld. Raus damit!</translation>
    </message>
    <message>
        <source>My last bead was alone. An earlier one goes!</source>
        <translation>Meine letzte Perle war allein. Eine frühere geht!</translation>
    </message>
    <message>
        <source>My last move lost, so %1 leaves box %2.</source>
        <translation>Mein letzter Zug hat verloren, also verlässt %1 Schachtel %2.</translation>
    </message>
    <message>
        <source>I was just lucky. I never plan.</source>
        <translation>Das war nur Glück. Ich plane nie.</translation>
    </message>
    <message>
        <source>That first move can&apos;t beat me any more.</source>
        <translation>Dieser erste Zug schlägt mich nicht mehr.</translation>
    </message>
    <message>
        <source>One box is useless now. It shrinks!</source>
        <translation>Eine Schachtel brauche ich nicht mehr. Sie schrumpft!</translation>
    </message>
    <message>
        <source>%1 boxes are useless now. They shrink!</source>
        <translation>%1 Schachteln brauche ich nicht mehr. Sie schrumpfen!</translation>
    </message>
</context>
<context>
    <name>GamesJson</name>
    <message>
        <source>%1 is not the next range of games from 1 to %2</source>
        <translation>%1 ist nicht der nächste Bereich der Spiele von 1 bis %2</translation>
    </message>
    <message>
        <source>the file holds %L1 games; the limit is 100,000</source>
        <translation>die Datei enthält %L1 Spiele; die Grenze liegt bei 100.000</translation>
    </message>
    <message>
        <source>game %1</source>
        <translation>Spiel %1</translation>
    </message>
    <message>
        <source>a robot&apos;s name has at most %1 letters</source>
        <translation>der Name eines Roboters hat höchstens %1 Buchstaben</translation>
    </message>
</context>
<context>
    <name>Generalising</name>
    <message>
        <source>In new positions the dials find a winning move %1 times in 100, and the boxes only %2.</source>
        <translation>In neuen Stellungen finden die Regler in %1 von 100 Fällen einen Gewinnzug, die Schachteln nur in %2.</translation>
    </message>
    <message>
        <source>A box that was never opened can only guess. Each pair of machines met about %1 positions that were new to both.</source>
        <translation>Eine nie geöffnete Schachtel kann nur raten. Jedes Maschinenpaar bekam etwa %1 Stellungen, die für beide neu waren.</translation>
    </message>
    <message>
        <source>Winning moves found in new positions</source>
        <translation>Gewinnzug in neuen Stellungen gefunden</translation>
    </message>
</context>
<context>
    <name>Help</name>
    <message>
        <source>How to play</source>
        <translation>Spielanleitung</translation>
    </message>
    <message>
        <source>The rules</source>
        <translation>Die Regeln</translation>
    </message>
    <message>
        <source>How the machine learns</source>
        <translation>So lernt die Maschine</translation>
    </message>
    <message>
        <source>When it loses, the bead of its last move goes into the jar. If that is the only bead in its box, the move before is blamed instead.</source>
        <translation>Wenn sie verliert, kommt die Perle ihres letzten Zuges ins Glas. Ist es die einzige Perle der Schachtel, ist stattdessen der Zug davor schuld.</translation>
    </message>
    <message>
        <source>Things to try</source>
        <translation>Zum Ausprobieren</translation>
    </message>
    <message>
        <source>Click while the machine moves to skip ahead, or choose View &gt; Speed.</source>
        <translation>Klicke, während die Maschine zieht, um vorzuspringen, oder wähle Ansicht &gt; Tempo.</translation>
    </message>
    <message>
        <source>In Game &gt; Hands-on mode you do the machine&apos;s work yourself. Space does the next chore.</source>
        <translation>Mit Spiel &gt; Handbetrieb machst du die Arbeit der Maschine selbst. Die Leertaste erledigt den nächsten Handgriff.</translation>
    </message>
    <message>
        <source>Your games are kept by themselves, and are back when you start the program again.</source>
        <translation>Deine Spiele werden von selbst aufbewahrt und sind beim nächsten Start wieder da.</translation>
    </message>
    <message>
        <source>About Hexapawn</source>
        <translation>Über Hexapawn</translation>
    </message>
    <message>
        <source>Each flag is a game that you can still win. A box that no game can reach any more shuts and shrinks.</source>
        <translation>Jede Fahne ist ein Spiel, das du noch gewinnen kannst. Eine Schachtel, zu der kein Spiel mehr führt, geht zu und schrumpft.</translation>
    </message>
    <message>
        <source>Click a box or a bead in the jar to see why a bead went, and the learning curve to look back.</source>
        <translation>Klicke auf eine Schachtel oder eine Perle im Glas, um zu sehen, warum eine Perle wegkam, und auf die Lernkurve, um zurückzublicken.</translation>
    </message>
    <message>
        <source>Map shows all games as a tree. Click a flag there to see that way to win.</source>
        <translation>Die Karte zeigt alle Spiele als Baum. Klicke dort auf eine Fahne, um diesen Weg zum Sieg zu sehen.</translation>
    </message>
    <message>
        <source>It finds the box whose label matches the board, shakes out a bead, and makes the move that has that bead&apos;s colour and shape.</source>
        <translation>Sie sucht die Schachtel, deren Etikett zum Brett passt, schüttelt eine Perle heraus und macht den Zug, der Farbe und Form dieser Perle hat.</translation>
    </message>
    <message>
        <source>Qt is copyright The Qt Company Ltd. and others, and is used under the GNU Lesser General Public License (LGPL), version 3. On Windows, the folder &quot;licences&quot; beside the program has that licence and says where Qt&apos;s source is.</source>
        <translation>Das Urheberrecht an Qt liegt bei The Qt Company Ltd. und anderen. Qt wird unter der GNU Lesser General Public License (LGPL), Version 3, verwendet. Unter Windows enthält der Ordner „licences“ neben dem Programm diese Lizenz und nennt, wo der Quelltext von Qt zu finden ist.</translation>
    </message>
    <message>
        <source>Click a flag to hunt it: white arrows then show you that way to win.</source>
        <translation>Klicke eine Fahne an, um sie zu jagen: Weiße Pfeile zeigen dir dann diesen Weg zum Sieg.</translation>
    </message>
    <message>
        <source>Click the robot to give it a name.</source>
        <translation>Klicke den Roboter an, um ihm einen Namen zu geben.</translation>
    </message>
    <message>
        <source>The typeface Andika is copyright SIL International, and is used under the SIL Open Font License 1.1.</source>
        <translation>Die Schrift Andika ist urheberrechtlich geschützt (SIL International) und wird unter der SIL Open Font License 1.1 verwendet.</translation>
    </message>
    <message>
        <source>Qt is copyright The Qt Company Ltd. and others. Its part for browsers is under the GNU General Public License (GPL), version 3, and so is this page as a whole when it is handed on. Ask whoever gave you the page for its source. All that the page contains is listed below.</source>
        <translation>Das Urheberrecht an Qt liegt bei The Qt Company Ltd. und anderen. Qts Teil für Browser steht unter der GNU General Public License (GPL), Version 3, und damit auch diese Seite als Ganzes, wenn sie weitergegeben wird. Den Quelltext bekommst du dort, wo du die Seite herhast. Unten steht alles, was sie enthält.</translation>
    </message>
    <message>
        <source>Point at a dial to light the moves that have its clue.</source>
        <translation>Zeig auf einen Regler: Die Züge mit seinem Merkmal leuchten auf.</translation>
    </message>
    <message>
        <source>Drag a dial, or click its minus or plus. Can you set the dials better than the machine learns to?</source>
        <translation>Dreh einen Regler oder klick auf sein Minus oder Plus. Stellst du die Regler besser ein, als die Maschine es lernt?</translation>
    </message>
    <message>
        <source>Carry the dials to another board, and see how well they play there.</source>
        <translation>Nimm die Regler auf ein anderes Brett mit und sieh, wie gut sie dort spielen.</translation>
    </message>
    <message>
        <source>Each flag is a game that you can still win. With dials, flags can come back.</source>
        <translation>Jede Fahne ist ein Spiel, das du noch gewinnen kannst. Bei Reglern können Fahnen zurückkommen.</translation>
    </message>
    <message>
        <source>The matchbox learning machine that Martin Gardner described in 1962, after Donald Michie&apos;s MENACE.

Made by the Hexapawn developers with Qt %1. The German, French and Spanish texts are model-translated.</source>
        <translation>Die lernende Maschine aus Streichholzschachteln, die Martin Gardner 1962 nach Donald Michies MENACE beschrieben hat.

Von den Hexapawn-Entwicklern mit Qt %1 gebaut. Die deutschen, französischen und spanischen Texte wurden von einem Sprachmodell übersetzt.</translation>
    </message>
</context>
<context>
    <name>Import</name>
    <message>
        <source>line %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>The sheet names another bead. The rule takes one from box %1; check the real boxes.</source>
        <translation>Auf dem Blatt steht eine andere Perle. Die Regel nimmt eine aus Schachtel %1; bitte die echten Schachteln prüfen.</translation>
    </message>
    <message>
        <source>The sheet names a bead, but the rule takes none; check the real boxes.</source>
        <translation>Auf dem Blatt steht eine Perle, aber die Regel nimmt keine; bitte die echten Schachteln prüfen.</translation>
    </message>
    <message>
        <source>It should have been taken out after game %1, which the machine had learned before.</source>
        <translation>Sie hätte nach Spiel %1 herausgenommen werden müssen, das die Maschine schon vorher gelernt hatte.</translation>
    </message>
    <message>
        <source>It should have been taken out after game %1 (%2).</source>
        <translation>Sie hätte nach Spiel %1 (%2) herausgenommen werden müssen.</translation>
    </message>
    <message>
        <source>skipped: %1</source>
        <translation>übersprungen: %1</translation>
    </message>
    <message>
        <source>passed over: %1</source>
        <translation>übergangen: %1</translation>
    </message>
    <message>
        <source>The game is on lines %1 to %2.</source>
        <translation>Das Spiel steht in den Zeilen %1 bis %2.</translation>
    </message>
    <message>
        <source>There are no games here. Put each game on its own line.</source>
        <translation>Hier stehen keine Spiele. Schreib jedes Spiel in eine eigene Zeile.</translation>
    </message>
    <message>
        <source>The groups&apos; names cannot be read. Save the file as CSV UTF-8, or type the names again.</source>
        <translation>Die Namen der Gruppen sind nicht lesbar. Speichere die Datei als CSV UTF-8 oder tippe die Namen noch einmal ein.</translation>
    </message>
    <message>
        <source>line %1 and %L2 more</source>
        <translation>Zeile %1 und %L2 weitere</translation>
    </message>
</context>
<context>
    <name>ImportSummary</name>
    <message numerus="yes">
        <source>%Ln game(s) to mend or leave out.</source>
        <translation>
            <numerusform>%Ln Spiel ist zu berichtigen oder auszulassen.</numerusform>
            <numerusform>%Ln Spiele sind zu berichtigen oder auszulassen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) with a note.</source>
        <translation>
            <numerusform>%Ln Spiel mit Hinweis.</numerusform>
            <numerusform>%Ln Spiele mit Hinweis.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) left out.</source>
        <translation>
            <numerusform>%Ln Spiel ausgelassen.</numerusform>
            <numerusform>%Ln Spiele ausgelassen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln line(s) without a game skipped.</source>
        <translation>
            <numerusform>%Ln Zeile ohne Spiel übersprungen.</numerusform>
            <numerusform>%Ln Zeilen ohne Spiel übersprungen.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Inquiries</name>
    <message>
        <source>Too many boxes</source>
        <translation>Zu viele Schachteln</translation>
    </message>
    <message>
        <source>Remembering or generalising</source>
        <translation>Merken oder verallgemeinern</translation>
    </message>
    <message>
        <source>It learns what it is shown</source>
        <translation>Sie lernt, was man ihr zeigt</translation>
    </message>
    <message>
        <source>Good is not perfect</source>
        <translation>Gut ist nicht perfekt</translation>
    </message>
    <message>
        <source>About %1</source>
        <translation>Etwa %1</translation>
    </message>
    <message>
        <source>Three pawns a side need %1 boxes. How many do four need, on 4×4?</source>
        <translation>Drei Bauern je Seite brauchen %1 Schachteln. Wie viele sind es bei vier Bauern auf 4×4?</translation>
    </message>
    <message>
        <source>Which machine plays better in a position that it has never seen?</source>
        <translation>Welche Maschine spielt besser in einer Stellung, die sie nie gesehen hat?</translation>
    </message>
    <message>
        <source>Thousands of boxes, one for each position.</source>
        <translation>Tausende Schachteln, eine für jede Stellung.</translation>
    </message>
    <message>
        <source>A few dials for all positions.</source>
        <translation>Wenige Regler für alle Stellungen.</translation>
    </message>
    <message>
        <source>The dials practise only against the middle pawn. How often do they lose if you start at the side?</source>
        <translation>Die Regler üben nur gegen den mittleren Bauern. Wie oft verlieren sie, wenn du am Rand beginnst?</translation>
    </message>
    <message>
        <source>Hardly ever</source>
        <translation>Fast nie</translation>
    </message>
    <message>
        <source>What they learned works everywhere.</source>
        <translation>Das Gelernte klappt überall.</translation>
    </message>
    <message>
        <source>About half the time</source>
        <translation>Etwa jedes zweite Mal</translation>
    </message>
    <message>
        <source>The practice hardly helps there.</source>
        <translation>Das Üben hilft dort kaum.</translation>
    </message>
    <message>
        <source>Nearly always</source>
        <translation>Fast immer</translation>
    </message>
    <message>
        <source>The practice does harm there.</source>
        <translation>Das Üben schadet dort.</translation>
    </message>
    <message>
        <source>The dials practise %1 on 4×4. Can you still beat them?</source>
        <translation>Die Regler üben %1 lang auf 4×4. Kannst du sie noch schlagen?</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nein</translation>
    </message>
    <message>
        <source>So much practice makes them perfect.</source>
        <translation>So viel Übung macht sie perfekt.</translation>
    </message>
    <message>
        <source>Only with luck</source>
        <translation>Nur mit Glück</translation>
    </message>
    <message>
        <source>Even an expert loses more often than not.</source>
        <translation>Selbst ein Profi verliert meistens.</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
    <message>
        <source>Whoever knows the way wins most games.</source>
        <translation>Wer den Weg kennt, gewinnt meistens.</translation>
    </message>
</context>
<context>
    <name>Instructions</name>
    <message>
        <source>The game</source>
        <translation>Das Spiel</translation>
    </message>
    <message>
        <source>The machine&apos;s turn</source>
        <translation>Der Zug der Maschine</translation>
    </message>
    <message>
        <source>Learning</source>
        <translation>Das Lernen</translation>
    </message>
    <message>
        <source>Our games</source>
        <translation>Unsere Spiele</translation>
    </message>
    <message>
        <source>If the machine gives up, write the word resigns in place of its move.</source>
        <translation>Gibt die Maschine auf, schreibt statt ihres Zuges das englische Wort resigns.</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>e.g.</source>
        <translation>z. B.</translation>
    </message>
    <message>
        <source>Group:</source>
        <translation>Gruppe:</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Züge</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>Sieger</translation>
    </message>
    <message>
        <source>Bead taken</source>
        <translation>Perle entfernt</translation>
    </message>
    <message>
        <source>%1: build a machine that learns</source>
        <translation>%1: Bau eine Maschine, die lernt</translation>
    </message>
    <message>
        <source>Find the box whose label shows the board. Its number or turn narrows the search.</source>
        <translation>Sucht die Schachtel, deren Etikett das Brett zeigt. Nummer oder Zug helfen dabei.</translation>
    </message>
    <message>
        <source>Shake it, and take out one counter without looking. The counters are its beads.</source>
        <translation>Schüttelt sie und zieht blind ein Plättchen. Die Plättchen sind ihre Perlen.</translation>
    </message>
    <message>
        <source>Make the move that has that counter&apos;s colour and shape on the label. Leave the counter on its box until the game ends.</source>
        <translation>Macht den Zug, der auf dem Etikett Farbe und Form des Plättchens hat. Lasst das Plättchen bis zum Spielende auf seiner Schachtel liegen.</translation>
    </message>
    <message>
        <source>%1: build %2, who learns</source>
        <translation>%1: Baue %2, den Roboter, der lernt</translation>
    </message>
    <message>
        <source>Find the card that shows the board. Each card stands for one box of the machine.</source>
        <translation>Sucht die Karte, die das Brett zeigt. Jede Karte steht für eine Schachtel der Maschine.</translation>
    </message>
    <message>
        <source>Roll the die until it shows the number of a bead that is not crossed out.</source>
        <translation>Würfelt, bis die Zahl einer Perle kommt, die nicht durchgestrichen ist.</translation>
    </message>
    <message>
        <source>Shake the card&apos;s counters in the cup, and take one without looking. The counters are its beads.</source>
        <translation>Schüttelt die Plättchen der Karte im Becher und zieht blind eines. Die Plättchen sind ihre Perlen.</translation>
    </message>
    <message>
        <source>Make the move that has that bead&apos;s shape on the card. Remember the card and the bead until the game ends.</source>
        <translation>Macht den Zug, der auf der Karte die Form dieser Perle hat. Merkt euch Karte und Perle bis zum Spielende.</translation>
    </message>
    <message>
        <source>You need a die, a pencil, and scissors for the pieces. The flat cards stay on their page.</source>
        <translation>Ihr braucht einen Würfel, einen Stift und für die Spielfiguren eine Schere. Die flachen Karten bleiben auf ihrer Seite.</translation>
    </message>
    <message>
        <source>You need a cup and scissors. Cut out the pieces and the counters, and lay the counters on the flat cards as the list says.</source>
        <translation>Ihr braucht einen Becher und eine Schere. Schneidet Spielfiguren und Plättchen aus und legt die Plättchen nach der Liste auf die flachen Karten.</translation>
    </message>
    <message>
        <source>Write each move as it was on the board, as in the example. Then write who won, and the box and kind of the bead that you took out. Enter the sheet into Game &gt; Class, or File &gt; Import games.</source>
        <translation>Schreibt alles so auf, wie es auf dem Brett war, wie im Beispiel. Notiert dann den Sieger sowie Schachtel und Art der entfernten Perle. Abgetippt wird das Blatt unter Spiel &gt; Klasse oder Datei &gt; Spiele importieren.</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Unentschieden</translation>
    </message>
</context>
<context>
    <name>Keywords</name>
    <message>
        <source>%1 is not one of: %2</source>
        <translation>%1 ist keines von: %2</translation>
    </message>
    <message>
        <source>%1 is not a whole number from %2 to %3</source>
        <translation>%1 ist keine ganze Zahl von %2 bis %3</translation>
    </message>
    <message>
        <source>%1 is not a whole number from 1 to 99, or a list of up to 15 of them such as 4,3,2,1</source>
        <translation>%1 ist keine ganze Zahl von 1 bis 99 und keine Liste von bis zu 15 solchen wie 4,3,2,1</translation>
    </message>
    <message>
        <source>the classic 24 boxes are only for Black on 3x3 in Hexapawn: choose folded or all</source>
        <translation>die klassischen 24 Schachteln gibt es nur für Schwarz auf 3x3 in Hexapawn: wähle folded oder all</translation>
    </message>
    <message>
        <source>the game is over before both sides have moved, so a machine has nothing to learn</source>
        <translation>das Spiel ist aus, bevor beide Seiten gezogen haben; eine Maschine kann also nichts lernen</translation>
    </message>
    <message>
        <source>%1 needs a whole number from -9 to 9, as in %2=1</source>
        <translation>%1 braucht eine ganze Zahl von -9 bis 9, etwa %2=1</translation>
    </message>
    <message>
        <source>%1 is given twice</source>
        <translation>%1 ist doppelt angegeben</translation>
    </message>
</context>
<context>
    <name>Kit</name>
    <message>
        <source>Hexapawn kit</source>
        <translation>Hexapawn-Bastelbogen</translation>
    </message>
    <message>
        <source>At most %1 counters of a kind are printed. Print these pages again for more.</source>
        <translation>Von jeder Sorte werden höchstens %1 Plättchen gedruckt. Druck diese Seiten noch einmal, wenn du mehr brauchst.</translation>
    </message>
    <message>
        <source>The counters that are left over are for rewards.</source>
        <translation>Die übrigen Plättchen sind für Belohnungen.</translation>
    </message>
    <message>
        <source>Filling the boxes</source>
        <translation>Die Schachteln füllen</translation>
    </message>
    <message>
        <source>Counters needed: %1</source>
        <translation>Benötigte Plättchen: %1</translation>
    </message>
    <message>
        <source>What goes into each box</source>
        <translation>Was in jede Schachtel kommt</translation>
    </message>
    <message>
        <source>%1 of each kind are spare. Keep them out of the boxes.</source>
        <translation>%1 von jeder Sorte sind Ersatz. Sie kommen nicht in die Schachteln.</translation>
    </message>
    <message>
        <source>the kit is for machines of up to 320 boxes; this one would need %1</source>
        <translation>der Bastelbogen ist für Maschinen mit bis zu 320 Schachteln; diese bräuchte %1</translation>
    </message>
    <message>
        <source>The board</source>
        <translation>Das Brett</translation>
    </message>
</context>
<context>
    <name>KitPages</name>
    <message>
        <source>the printer is not ready</source>
        <translation>der Drucker ist nicht bereit</translation>
    </message>
    <message>
        <source>This ruler must measure 50 mm. If it does not, print at 100%, without fitting to the page.</source>
        <translation>Dieses Lineal muss 50 mm lang sein. Wenn nicht, druck mit 100 %, ohne Seitenanpassung.</translation>
    </message>
    <message>
        <source>Hexapawn, page %1</source>
        <translation>Hexapawn, Seite %1</translation>
    </message>
    <message>
        <source>the kit has no page %1</source>
        <translation>der Bastelbogen hat keine Seite %1</translation>
    </message>
    <message>
        <source>this copy of Qt cannot write OpenDocument files</source>
        <translation>dieses Qt kann keine OpenDocument-Dateien schreiben</translation>
    </message>
</context>
<context>
    <name>Labels</name>
    <message>
        <source>Labels, %1 × %2 mm</source>
        <translation>Etiketten, %1 × %2 mm</translation>
    </message>
    <message>
        <source>Flat cards, in place of matchboxes</source>
        <translation>Flache Karten statt Streichholzschachteln</translation>
    </message>
    <message>
        <source>Lay each card&apos;s counters on it. To draw, shake them in a cup and take one without looking.</source>
        <translation>Legt auf jede Karte ihre Plättchen. Zum Ziehen schüttelt ihr sie in einem Becher und nehmt blind eines heraus.</translation>
    </message>
    <message>
        <source>Roll a die to draw: take the bead with that number. Roll again if the card has no such bead, or it is crossed out. Cross out the bead that the machine loses.</source>
        <translation>Würfelt zum Ziehen: Es gilt die Perle mit dieser Zahl. Würfelt neu, wenn sie fehlt oder durchgestrichen ist. Streicht die Perle durch, die die Maschine verliert.</translation>
    </message>
    <message>
        <source>If you read a card mirrored or turned, write the move as it is on the board.</source>
        <translation>Schreibt den Zug auch bei gespiegelter oder gedrehter Karte so auf, wie er auf dem Brett ist.</translation>
    </message>
</context>
<context>
    <name>LineReader</name>
    <message>
        <source>%1 comes after the end of the game. Put each game on its own line.</source>
        <translation>%1 kommt nach dem Ende des Spiels. Schreib jedes Spiel in eine eigene Zeile.</translation>
    </message>
    <message>
        <source>%1 is illegal on turn %2. %3</source>
        <translation>%1 ist in Zug %2 nicht erlaubt. %3</translation>
    </message>
    <message>
        <source>%1 is not a move.</source>
        <translation>%1 ist kein Zug.</translation>
    </message>
    <message>
        <source>only the machine resigns, and only when it is its turn.</source>
        <translation>nur die Maschine gibt auf, und nur, wenn sie am Zug ist.</translation>
    </message>
    <message>
        <source>the spreadsheet has made these moves into a date. Format the cells as text, and type the moves again.</source>
        <translation>die Tabellenkalkulation hat aus diesen Zügen ein Datum gemacht. Formatiere die Zellen als Text und tippe die Züge noch einmal ein.</translation>
    </message>
    <message>
        <source>No move leads from %1 to %2.</source>
        <translation>Kein Zug führt von %1 zu %2.</translation>
    </message>
    <message>
        <source>%1 is the wrong number for turn %2.</source>
        <translation>%1 ist die falsche Nummer für Zug %2.</translation>
    </message>
    <message>
        <source>turn %1 is missing.</source>
        <translation>Zug %1 fehlt.</translation>
    </message>
    <message>
        <source>there is no square %1.</source>
        <translation>ein Feld %1 gibt es nicht.</translation>
    </message>
</context>
<context>
    <name>Link</name>
    <message>
        <source>%1 is given twice</source>
        <translation>%1 ist doppelt angegeben</translation>
    </message>
    <message>
        <source>%1 means nothing in this link</source>
        <translation>%1 hat in diesem Link keine Bedeutung</translation>
    </message>
    <message>
        <source>the link is too long: a machine in a link has at most %L1 characters</source>
        <translation>der Link ist zu lang: Eine Maschine in einem Link hat höchstens %L1 Zeichen</translation>
    </message>
    <message>
        <source>the link has format version %1 and needs a newer Hexapawn; this one reads up to version %2</source>
        <translation>der Link hat die Formatversion %1 und braucht ein neueres Hexapawn; dieses liest bis Version %2</translation>
    </message>
    <message>
        <source>%1 is not the code of a machine; the link may be cut off</source>
        <translation>%1 ist nicht der Code einer Maschine; vielleicht ist der Link abgeschnitten</translation>
    </message>
</context>
<context>
    <name>LinkCommands</name>
    <message>
        <source>Can you beat me?</source>
        <translation>Kannst du mich schlagen?</translation>
    </message>
    <message>
        <source>I am %1. Can you beat me?</source>
        <translation>Ich bin %1. Kannst du mich schlagen?</translation>
    </message>
    <message>
        <source>The link could not be opened. Nothing has changed.</source>
        <translation>Der Link ließ sich nicht öffnen. Nichts hat sich geändert.</translation>
    </message>
</context>
<context>
    <name>MachineCode</name>
    <message>
        <source>the code ends in the middle</source>
        <translation>der Code hört mittendrin auf</translation>
    </message>
    <message>
        <source>the code has format version %1 and needs a newer Hexapawn; this one reads up to version %2</source>
        <translation>der Code hat die Formatversion %1 und braucht ein neueres Hexapawn; dieses liest bis Version %2</translation>
    </message>
    <message>
        <source>the code is too long: the limit is %L1 characters</source>
        <translation>der Code ist zu lang: Die Grenze liegt bei %L1 Zeichen</translation>
    </message>
    <message numerus="yes">
        <source>the code is cut off or broken after %Ln character(s). Copy the whole of it again</source>
        <translation>
            <numerusform>der Code ist nach %Ln Zeichen abgeschnitten oder beschädigt. Kopiere ihn noch einmal ganz</numerusform>
            <numerusform>der Code ist nach %Ln Zeichen abgeschnitten oder beschädigt. Kopiere ihn noch einmal ganz</numerusform>
        </translation>
    </message>
    <message>
        <source>the code has been altered. Copy it again</source>
        <translation>der Code wurde verändert. Kopiere ihn noch einmal</translation>
    </message>
    <message>
        <source>the text holds more than %1 codes</source>
        <translation>der Text enthält mehr als %1 Codes</translation>
    </message>
</context>
<context>
    <name>MachineCommands</name>
    <message>
        <source>Nothing has changed.</source>
        <translation>Nichts wurde geändert.</translation>
    </message>
    <message>
        <source>Playing on from here</source>
        <translation>Ab hier geht es weiter</translation>
    </message>
    <message numerus="yes">
        <source>Undo brings back %Ln forgotten game(s).</source>
        <translation>
            <numerusform>„Rückgängig“ holt %Ln vergessenes Spiel zurück.</numerusform>
            <numerusform>„Rückgängig“ holt %Ln vergessene Spiele zurück.</numerusform>
        </translation>
    </message>
    <message>
        <source>My boxes are full again!</source>
        <translation>Meine Schachteln sind wieder voll!</translation>
    </message>
    <message>
        <source>Undo brings my brain back.</source>
        <translation>„Rückgängig“ holt mein Gehirn zurück.</translation>
    </message>
    <message>
        <source>Name the robot</source>
        <translation>Roboter benennen</translation>
    </message>
    <message>
        <source>What is my name?</source>
        <translation>Wie heiße ich?</translation>
    </message>
    <message numerus="yes">
        <source>I have played %Ln game(s).</source>
        <translation>
            <numerusform>Ich habe %Ln Spiel gespielt.</numerusform>
            <numerusform>Ich habe %Ln Spiele gespielt.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>My teachers: %1</source>
        <translation>Trainiert von: %1</translation>
    </message>
    <message>
        <source>I brought my dials!</source>
        <translation>Ich habe meine Regler dabei!</translation>
    </message>
    <message>
        <source>All my dials are at zero!</source>
        <translation>Alle meine Regler stehen auf null!</translation>
    </message>
</context>
<context>
    <name>Meter</name>
    <message>
        <source>It can never become unbeatable.</source>
        <translation>Sie kann nie unschlagbar werden.</translation>
    </message>
    <message>
        <source>Each flag stands for %1 ways.</source>
        <translation>Jede Fahne steht für %1 Wege.</translation>
    </message>
    <message>
        <source>No way left: I am unbeatable</source>
        <translation>Kein Weg mehr: Ich bin unschlagbar</translation>
    </message>
    <message numerus="yes">
        <source>%Ln way(s) left to beat me</source>
        <translation>
            <numerusform>Noch %Ln Weg, mich zu schlagen</numerusform>
            <numerusform>Noch %Ln Wege, mich zu schlagen</numerusform>
        </translation>
    </message>
    <message>
        <source>A beginner would win %1 of 100</source>
        <translation>Ein Anfänger gewinnt %1 von 100</translation>
    </message>
    <message>
        <source>An expert would win %1.</source>
        <translation>Ein Profi gewinnt %1.</translation>
    </message>
    <message>
        <source>One flag more means twice as many ways.</source>
        <translation>Eine Fahne mehr heißt doppelt so viele Wege.</translation>
    </message>
</context>
<context>
    <name>MoveCards</name>
    <message>
        <source>How I would score the first moves</source>
        <translation>Meine Punkte für die ersten Züge</translation>
    </message>
    <message>
        <source>My last move, and the others that I had</source>
        <translation>Mein letzter Zug und was sonst möglich war</translation>
    </message>
    <message>
        <source>My moves and their scores</source>
        <translation>Meine Züge und ihre Punkte</translation>
    </message>
    <message>
        <source>The winner&apos;s clues go up, and mine go down</source>
        <translation>Die Merkmale des Siegers steigen, meine sinken</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>Sieger</translation>
    </message>
    <message>
        <source>My move</source>
        <translation>Mein Zug</translation>
    </message>
    <message>
        <source>score %1</source>
        <translation>Punkte: %1</translation>
    </message>
    <message>
        <source>no clue</source>
        <translation>kein Merkmal</translation>
    </message>
    <message>
        <source>My mistake</source>
        <translation>Mein Fehler</translation>
    </message>
</context>
<context>
    <name>Names</name>
    <message>
        <source>blue circle</source>
        <translation>blauer Kreis</translation>
    </message>
    <message>
        <source>red square</source>
        <translation>rotes Quadrat</translation>
    </message>
    <message>
        <source>green star</source>
        <translation>grüner Stern</translation>
    </message>
    <message>
        <source>yellow cross</source>
        <translation>gelbes Kreuz</translation>
    </message>
    <message>
        <source>purple diamond</source>
        <translation>violette Raute</translation>
    </message>
    <message>
        <source>turquoise ring</source>
        <translation>türkiser Ring</translation>
    </message>
    <message>
        <source>pink flower</source>
        <translation>rosa Blume</translation>
    </message>
    <message>
        <source>brown bar</source>
        <translation>brauner Balken</translation>
    </message>
    <message>
        <source>the blue circle</source>
        <extracomment>These always stand as a sentence&apos;s subject, and never at its start.</extracomment>
        <translation>der blaue Kreis</translation>
    </message>
    <message>
        <source>the red square</source>
        <translation>das rote Quadrat</translation>
    </message>
    <message>
        <source>the green star</source>
        <translation>der grüne Stern</translation>
    </message>
    <message>
        <source>the yellow cross</source>
        <translation>das gelbe Kreuz</translation>
    </message>
    <message>
        <source>the purple diamond</source>
        <translation>die violette Raute</translation>
    </message>
    <message>
        <source>the turquoise ring</source>
        <translation>der türkise Ring</translation>
    </message>
    <message>
        <source>the pink flower</source>
        <translation>die rosa Blume</translation>
    </message>
    <message>
        <source>the brown bar</source>
        <translation>der braune Balken</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Langsam</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Schnell</translation>
    </message>
    <message>
        <source>Very fast</source>
        <translation>Sehr schnell</translation>
    </message>
    <message>
        <source>Instant</source>
        <translation>Sofort</translation>
    </message>
    <message>
        <source>Random player</source>
        <translation>Zufallsspieler</translation>
    </message>
    <message>
        <source>Perfect player</source>
        <translation>Perfekter Spieler</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>Trainer</translation>
    </message>
    <message>
        <source>You move first, and the machine answers.</source>
        <translation>Du beginnst, und die Maschine antwortet.</translation>
    </message>
    <message>
        <source>Plays any legal move, like a beginner.</source>
        <translation>Macht irgendeinen erlaubten Zug, wie ein Anfänger.</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message numerus="yes">
        <source>%Ln bead(s)</source>
        <translation>
            <numerusform>%Ln Perle</numerusform>
            <numerusform>%Ln Perlen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln Spiel</numerusform>
            <numerusform>%Ln Spiele</numerusform>
        </translation>
    </message>
    <message>
        <source>Box %1</source>
        <translation>Schachtel %1</translation>
    </message>
    <message>
        <source>Turn %1</source>
        <translation>Zug %1</translation>
    </message>
    <message>
        <source>grey hourglass</source>
        <translation>graue Sanduhr</translation>
    </message>
    <message>
        <source>the grey hourglass</source>
        <translation>die graue Sanduhr</translation>
    </message>
    <message>
        <source>The classic 24</source>
        <translation>Die klassischen 24</translation>
    </message>
    <message>
        <source>Mirror images share</source>
        <translation>Spiegelbilder zusammen</translation>
    </message>
    <message>
        <source>One for every position</source>
        <translation>Eine für jede Stellung</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Gegner</translation>
    </message>
    <message>
        <source>The machine moves first, and you answer.</source>
        <translation>Die Maschine zieht zuerst, und du antwortest.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message numerus="yes">
        <source>%Ln hour(s) left</source>
        <translation>
            <numerusform>noch %Ln Stunde</numerusform>
            <numerusform>noch %Ln Stunden</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln minute(s) left</source>
        <translation>
            <numerusform>noch %Ln Minute</numerusform>
            <numerusform>noch %Ln Minuten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln second(s) left</source>
        <translation>
            <numerusform>noch %Ln Sekunde</numerusform>
            <numerusform>noch %Ln Sekunden</numerusform>
        </translation>
    </message>
    <message>
        <source>Matchboxes</source>
        <translation>Schachteln</translation>
    </message>
    <message>
        <source>Dials</source>
        <translation>Regler</translation>
    </message>
    <message>
        <source>A box for each position. It remembers, and understands nothing.</source>
        <translation>Eine Schachtel je Stellung. Die Maschine merkt sich alles und versteht nichts.</translation>
    </message>
    <message>
        <source>A few dials that serve all positions. It generalises, and can be wrong.</source>
        <translation>Wenige Regler für alle Stellungen. Die Maschine verallgemeinert und kann irren.</translation>
    </message>
    <message>
        <source>Never misses a forced win, but cannot see into the machine.</source>
        <translation>Verpasst keinen sicheren Sieg, sieht aber nicht in die Maschine.</translation>
    </message>
    <message>
        <source>Sees into the machine and aims at its weak spots.</source>
        <translation>Sieht in die Maschine und zielt auf ihre Schwachstellen.</translation>
    </message>
</context>
<context>
    <name>Nim</name>
    <message>
        <source>Take at least 1 and at most %1.</source>
        <translation>Nimm mindestens 1 und höchstens %1.</translation>
    </message>
    <message>
        <source>Write how many sticks were taken, like 3 1 2 2.</source>
        <translation>Schreibe auf, wie viele Hölzchen genommen wurden, etwa 3 1 2 2.</translation>
    </message>
    <message>
        <source>Only 1 stick is left to take.</source>
        <translation>Es ist nur noch 1 Hölzchen da.</translation>
    </message>
    <message>
        <source>First</source>
        <translation>Erster</translation>
    </message>
    <message>
        <source>Allow at most %1 numbers.</source>
        <translation>Erlaube höchstens %1 Zahlen.</translation>
    </message>
    <message>
        <source>The numbers that may be taken here: %1.</source>
        <translation>Diese Anzahlen darf man hier nehmen: %1.</translation>
    </message>
    <message>
        <source>%1 is not a whole number from 1 to %2: write a list such as 1,3,4</source>
        <translation>%1 ist keine ganze Zahl von 1 bis %2: Schreib eine Liste wie 1,3,4</translation>
    </message>
    <message>
        <source>the list must hold 1, so that nobody is ever stuck</source>
        <translation>die Liste muss die 1 enthalten, damit niemand je feststeckt</translation>
    </message>
</context>
<context>
    <name>NimBoard</name>
    <message>
        <source>Stick %1</source>
        <translation>Hölzchen %1</translation>
    </message>
    <message>
        <source>Stick %1, gone</source>
        <translation>Hölzchen %1, weg</translation>
    </message>
    <message>
        <source>Takes %1, and leaves %2.</source>
        <translation>Nimmt %1 und lässt %2 übrig.</translation>
    </message>
    <message>
        <source>That stick has gone</source>
        <translation>Dieses Hölzchen ist weg</translation>
    </message>
    <message>
        <source>That would be %1 sticks</source>
        <translation>Das wären %1 Hölzchen</translation>
    </message>
    <message>
        <source>You may take up to %1.</source>
        <translation>Du darfst höchstens %1 nehmen.</translation>
    </message>
    <message>
        <source>You may take %1.</source>
        <translation>Du darfst %1 nehmen.</translation>
    </message>
</context>
<context>
    <name>NimShelf</name>
    <message>
        <source>Never its turn</source>
        <translation>Nie am Zug</translation>
    </message>
</context>
<context>
    <name>NimWords</name>
    <message>
        <source>take up to %1</source>
        <translation>bis zu %1 nehmen</translation>
    </message>
    <message>
        <source>the last wins</source>
        <translation>das letzte gewinnt</translation>
    </message>
    <message>
        <source>the last loses</source>
        <translation>das letzte verliert</translation>
    </message>
    <message>
        <source>Whoever takes the last stick wins.</source>
        <translation>Wer das letzte Hölzchen nimmt, gewinnt.</translation>
    </message>
    <message>
        <source>Whoever takes the last stick loses.</source>
        <translation>Wer das letzte Hölzchen nimmt, verliert.</translation>
    </message>
    <message>
        <source>Take sticks, from the arrow on!</source>
        <translation>Nimm Hölzchen ab dem Pfeil!</translation>
    </message>
    <message>
        <source>Take another number!</source>
        <translation>Nimm eine andere Anzahl!</translation>
    </message>
    <message>
        <source>Click a stick to take it and all after it. With the keyboard, use the arrow keys and Enter, or type how many you take.</source>
        <translation>Klick ein Hölzchen an, um es und alle dahinter zu nehmen. Mit der Tastatur gehen Pfeiltasten und Eingabe, oder du tippst die Anzahl.</translation>
    </message>
    <message>
        <source>Take sticks in turn. The machine has a box for each number of sticks.</source>
        <translation>Abwechselnd Hölzchen nehmen. Die Maschine hat eine Schachtel für jede Anzahl.</translation>
    </message>
    <message>
        <source>Under the boxes, a line leads from each bead to the sticks that it leaves. Watch where the last lines end.</source>
        <translation>Unter den Schachteln führt von jeder Perle eine Linie zu der Anzahl, die sie übrig lässt. Achte darauf, wo die letzten Linien enden.</translation>
    </message>
    <message>
        <source>You need %1 matchboxes or cups, some sticks, scissors and glue. Stick a label on each, cut out the counters, and fill the boxes as the list says.</source>
        <translation>Ihr braucht %1 Streichholzschachteln oder Becher, Hölzchen, Schere und Kleber. Klebt auf jede ein Etikett, schneidet die Plättchen aus und füllt die Schachteln nach der Liste.</translation>
    </message>
    <message>
        <source>Lay the sticks on the board, and take them from the end. The machine plays %1.</source>
        <translation>Legt die Hölzchen auf das Brett und nehmt sie vom Ende her. Die Maschine spielt als %1.</translation>
    </message>
    <message>
        <source>Board and counters</source>
        <translation>Brett und Plättchen</translation>
    </message>
    <message>
        <source>Take one stick</source>
        <translation>Nimm ein Hölzchen</translation>
    </message>
    <message>
        <source>Or up to %1</source>
        <translation>Oder bis zu %1</translation>
    </message>
    <message>
        <source>Take the last stick</source>
        <translation>Nimm das letzte Hölzchen</translation>
    </message>
    <message>
        <source>You took the last stick.</source>
        <translation>Du hast das letzte Hölzchen genommen.</translation>
    </message>
    <message>
        <source>Not this box</source>
        <translation>Nicht diese Schachtel</translation>
    </message>
    <message>
        <source>Count the sticks on the board.</source>
        <translation>Zähl die Hölzchen auf dem Brett.</translation>
    </message>
    <message>
        <source>Sticks</source>
        <translation>Hölzchen</translation>
    </message>
    <message>
        <source>The most to take</source>
        <translation>Höchstens zu nehmen</translation>
    </message>
    <message>
        <source>The last stick</source>
        <translation>Das letzte Hölzchen</translation>
    </message>
    <message>
        <source>First</source>
        <translation>Erster</translation>
    </message>
    <message>
        <source>Second</source>
        <translation>Zweiter</translation>
    </message>
    <message>
        <source>take %1</source>
        <translation>%1 nehmen</translation>
    </message>
    <message numerus="yes">
        <source>%Ln stick(s)</source>
        <translation>
            <numerusform>%Ln Hölzchen</numerusform>
            <numerusform>%Ln Hölzchen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The machine took %Ln stick(s).</source>
        <translation>
            <numerusform>Die Maschine nahm %Ln Hölzchen.</numerusform>
            <numerusform>Die Maschine nahm %Ln Hölzchen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Click how many you take.</source>
        <translation>Klick, wie viele du nimmst.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln stick(s) left.</source>
        <translation>
            <numerusform>%Ln Hölzchen bleibt übrig.</numerusform>
            <numerusform>%Ln Hölzchen bleiben übrig.</numerusform>
        </translation>
    </message>
    <message>
        <source>Its number says how many I take.</source>
        <translation>Ihre Zahl sagt, wie viele ich nehme.</translation>
    </message>
    <message>
        <source>That number made me lose. Its bead is gone.</source>
        <translation>Mit dieser Zahl verlor ich. Ihre Perle ist weg.</translation>
    </message>
    <message>
        <source>Those numbers made me lose. Their beads are gone.</source>
        <translation>Mit diesen Zahlen verlor ich. Ihre Perlen sind weg.</translation>
    </message>
    <message>
        <source>Can you spot my secret in the beads?</source>
        <translation>Siehst du mein Geheimnis in den Perlen?</translation>
    </message>
    <message>
        <source>My secret: I always leave %1, %2, %3… sticks.</source>
        <translation>Mein Geheimnis: Ich lasse immer %1, %2, %3… Hölzchen übrig.</translation>
    </message>
    <message>
        <source>Leave the last stick</source>
        <translation>Lass das letzte Hölzchen übrig</translation>
    </message>
    <message>
        <source>I took the last stick.</source>
        <translation>Ich habe das letzte Hölzchen genommen.</translation>
    </message>
    <message>
        <source>My opponent took the last stick.</source>
        <translation>Mein Gegner nahm das letzte Hölzchen.</translation>
    </message>
    <message>
        <source>Take the last stick.</source>
        <translation>Nimm das letzte Hölzchen.</translation>
    </message>
    <message>
        <source>Leave me the last stick.</source>
        <translation>Lass mir das letzte Hölzchen.</translation>
    </message>
    <message>
        <source>Touch how many you take.</source>
        <translation>Tippe, wie viele du nimmst.</translation>
    </message>
    <message>
        <source>Donald Michie invented such machines in 1961: matchboxes and beads that learn a game.</source>
        <translation>Donald Michie erfand 1961 solche Maschinen: Schachteln und Perlen, die ein Spiel lernen.</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 oder %2</translation>
    </message>
    <message>
        <source>1 to %1</source>
        <translation>1 bis %1</translation>
    </message>
    <message>
        <source>My secret: I always leave %1 sticks.</source>
        <translation>Mein Geheimnis: Ich lasse immer %1 Hölzchen übrig.</translation>
    </message>
    <message>
        <source>There are %1 sticks. The players take turns, and each takes %2 of them.</source>
        <translation>Es gibt %1 Hölzchen. Man nimmt abwechselnd %2 davon.</translation>
    </message>
    <message>
        <source>Or take %1</source>
        <translation>Oder nimm %1</translation>
    </message>
    <message>
        <source>Take %1 sticks. The last one wins!</source>
        <translation>Nimm %1 Hölzchen. Das letzte gewinnt!</translation>
    </message>
    <message>
        <source>Take %1 sticks. The last one loses!</source>
        <translation>Nimm %1 Hölzchen. Das letzte verliert!</translation>
    </message>
    <message>
        <source>leaves none</source>
        <extracomment>A clue: what a move does.</extracomment>
        <translation>lässt keins übrig</translation>
    </message>
    <message>
        <source>leaves one</source>
        <translation>lässt eins übrig</translation>
    </message>
    <message>
        <source>leaves twos</source>
        <translation>lässt Zweier</translation>
    </message>
    <message>
        <source>leaves threes</source>
        <translation>lässt Dreier</translation>
    </message>
    <message>
        <source>leaves fours</source>
        <translation>lässt Vierer</translation>
    </message>
    <message>
        <source>leaves fives</source>
        <translation>lässt Fünfer</translation>
    </message>
</context>
<context>
    <name>NotPerfect</name>
    <message numerus="yes">
        <source>Dials win %1 of games against random play, yet you can beat these in %Ln way(s).</source>
        <translation>
            <numerusform>Regler gewinnen %1 der Spiele gegen den Zufall, doch diese hier schlägst du auf %Ln Weg.</numerusform>
            <numerusform>Regler gewinnen %1 der Spiele gegen den Zufall, doch diese hier schlägst du auf %Ln Wegen.</numerusform>
        </translation>
    </message>
    <message>
        <source>An expert wins %1 of 100. Of %2 such machines, %3 became unbeatable.</source>
        <translation>Ein Profi gewinnt %1 von 100. Von %2 solchen Maschinen wurden %3 unschlagbar.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln way(s) to beat one such machine</source>
        <translation>
            <numerusform>%Ln Weg, so eine Maschine zu schlagen</numerusform>
            <numerusform>%Ln Wege, so eine Maschine zu schlagen</numerusform>
        </translation>
    </message>
    <message>
        <source>Is a way to win left?</source>
        <translation>Bleibt ein Weg zum Sieg?</translation>
    </message>
</context>
<context>
    <name>Noughts</name>
    <message>
        <source>That square is taken.</source>
        <translation>Dieses Feld ist besetzt.</translation>
    </message>
    <message>
        <source>Write squares from a1 to c3.</source>
        <translation>Schreibe Felder von a1 bis c3.</translation>
    </message>
    <message>
        <source>It is %1&apos;s turn.</source>
        <translation>%1 ist am Zug.</translation>
    </message>
</context>
<context>
    <name>NoughtsBoard</name>
    <message>
        <source>%1, empty</source>
        <translation>%1, leer</translation>
    </message>
    <message>
        <source>%1, cross</source>
        <translation>%1, Kreuz</translation>
    </message>
    <message>
        <source>%1, nought</source>
        <translation>%1, Kreis</translation>
    </message>
    <message>
        <source>That square is taken</source>
        <translation>Dieses Feld ist besetzt</translation>
    </message>
    <message>
        <source>Click an empty square.</source>
        <translation>Klick ein leeres Feld an.</translation>
    </message>
    <message>
        <source>Touch an empty square.</source>
        <translation>Tippe ein leeres Feld an.</translation>
    </message>
</context>
<context>
    <name>NoughtsWords</name>
    <message>
        <source>%1 on %2.</source>
        <translation>%1 auf %2.</translation>
    </message>
    <message>
        <source>The board is empty.</source>
        <translation>Das Brett ist leer.</translation>
    </message>
    <message>
        <source>X moves first. The players take turns to mark an empty square.</source>
        <translation>X beginnt. Abwechselnd setzt jeder sein Zeichen auf ein leeres Feld.</translation>
    </message>
    <message>
        <source>Three of your marks in a row win: across, down or diagonally. If the board fills up without one, the game is a draw.</source>
        <translation>Drei eigene Zeichen in einer Reihe gewinnen: waagerecht, senkrecht oder schräg. Ist das Brett vorher voll, endet das Spiel unentschieden.</translation>
    </message>
    <message>
        <source>Click an empty square.</source>
        <translation>Klick ein leeres Feld an.</translation>
    </message>
    <message>
        <source>Mark the square with the arrow!</source>
        <translation>Setz auf das Feld mit Pfeil!</translation>
    </message>
    <message>
        <source>Try another square!</source>
        <translation>Versuch ein anderes Feld!</translation>
    </message>
    <message>
        <source>Click an empty square. With the keyboard, use the arrow keys and Enter, or type a square such as b2.</source>
        <translation>Klick ein leeres Feld an. Mit der Tastatur gehen Pfeiltasten und Eingabe, oder du tippst ein Feld wie b2.</translation>
    </message>
    <message>
        <source>Donald Michie&apos;s MENACE of 1961, which Hexapawn was made to simplify.</source>
        <translation>Donald Michies MENACE von 1961. Hexapawn ist seine Vereinfachung.</translation>
    </message>
    <message>
        <source>On a label, a bead lies on the square that it chooses, and is larger the more of its kind the box holds. A perfect player only draws, and so does an unbeatable machine.</source>
        <translation>Auf einem Etikett liegt jede Perle auf dem Feld, das sie wählt, und ist umso größer, je mehr davon in der Schachtel sind. Gegen perfektes Spiel erreicht auch eine unschlagbare Maschine nur ein Unentschieden.</translation>
    </message>
    <message>
        <source>It shows the board turned or flipped.</source>
        <translation>Sie zeigt das Brett gedreht oder gespiegelt.</translation>
    </message>
    <message>
        <source>The same position, turned or flipped, shares this box.</source>
        <translation>Dieselbe Stellung nutzt diese Schachtel auch gedreht oder gespiegelt.</translation>
    </message>
    <message>
        <source>Box %1 shows it turned or flipped, and learns on its own.</source>
        <translation>Schachtel %1 zeigt sie gedreht oder gespiegelt und lernt für sich.</translation>
    </message>
    <message>
        <source>You need %1 matchboxes, scissors and glue. Stick a label on each box, cut out the marks and counters, and fill the boxes as the list says.</source>
        <translation>Ihr braucht %1 Streichholzschachteln, Schere und Kleber. Klebt auf jede ein Etikett, schneidet Zeichen und Plättchen aus und füllt die Schachteln nach der Liste.</translation>
    </message>
    <message>
        <source>The machine plays %1. A last move that is forced needs no box.</source>
        <translation>Die Maschine spielt %1. Ein erzwungener letzter Zug braucht keine Schachtel.</translation>
    </message>
    <message>
        <source>Board, marks and counters</source>
        <translation>Brett, Zeichen und Plättchen</translation>
    </message>
    <message>
        <source>Turning and flipping</source>
        <translation>Drehen und Spiegeln</translation>
    </message>
    <message>
        <source>The same box, turned and flipped</source>
        <translation>Dieselbe Schachtel, gedreht und gespiegelt</translation>
    </message>
    <message>
        <source>Mark an empty square</source>
        <translation>Setz auf ein leeres Feld</translation>
    </message>
    <message>
        <source>Three across</source>
        <translation>Drei waagerecht</translation>
    </message>
    <message>
        <source>Three down</source>
        <translation>Drei senkrecht</translation>
    </message>
    <message>
        <source>Three at a slant</source>
        <translation>Drei schräg</translation>
    </message>
    <message>
        <source>You have three in a row.</source>
        <translation>Du hast drei in einer Reihe.</translation>
    </message>
    <message>
        <source>Three in a row.</source>
        <translation>Drei in einer Reihe.</translation>
    </message>
    <message>
        <source>The board is full.</source>
        <translation>Das Brett ist voll.</translation>
    </message>
    <message>
        <source>Not this box</source>
        <translation>Nicht diese Schachtel</translation>
    </message>
    <message>
        <source>The marked squares differ.</source>
        <translation>Die markierten Felder sind anders.</translation>
    </message>
    <message>
        <source>Every position has a box of its own.</source>
        <translation>Jede Stellung hat ihre eigene Schachtel.</translation>
    </message>
    <message>
        <source>A position shares one box with its turned and flipped forms.</source>
        <translation>Eine Stellung teilt sich eine Schachtel mit ihren gedrehten und gespiegelten Formen.</translation>
    </message>
    <message>
        <source>The label is turned or flipped to match the board.</source>
        <translation>Das Etikett wird passend zum Brett gedreht oder gespiegelt.</translation>
    </message>
    <message>
        <source>If no label matches the board, turn the board, or look at it in a mirror, until one does. Then make the move as the label shows it. Squares that come to the same thing share one bead.</source>
        <translation>Passt kein Etikett, dreht das Brett oder betrachtet es im Spiegel, bis eines passt. Zieht dann so, wie das Etikett es zeigt. Gleichwertige Felder teilen sich eine Perle.</translation>
    </message>
    <message>
        <source>Noughts and crosses</source>
        <translation>Tic-Tac-Toe</translation>
    </message>
    <message>
        <source>a mark on %1</source>
        <translation>ein Zeichen auf %1</translation>
    </message>
    <message>
        <source>You are %1. Get three in a row!</source>
        <translation>Du bist %1. Setz drei in eine Reihe!</translation>
    </message>
    <message>
        <source>Even turned, the marked squares differ.</source>
        <translation>Auch gedreht sind die markierten Felder anders.</translation>
    </message>
    <message>
        <source>I mark that bead&apos;s square.</source>
        <translation>Ich markiere das Feld dieser Perle.</translation>
    </message>
    <message>
        <source>That square made me lose. Its bead is gone.</source>
        <translation>Mit diesem Feld verlor ich. Seine Perle ist weg.</translation>
    </message>
    <message>
        <source>Those squares made me lose. Their beads are gone.</source>
        <translation>Mit diesen Feldern verlor ich. Ihre Perlen sind weg.</translation>
    </message>
    <message>
        <source>I turn my box to match.</source>
        <translation>Ich drehe meine Schachtel passend.</translation>
    </message>
    <message>
        <source>I have three in a row.</source>
        <translation>Ich habe drei in einer Reihe.</translation>
    </message>
    <message>
        <source>My opponent has three in a row.</source>
        <translation>Mein Gegner hat drei in einer Reihe.</translation>
    </message>
    <message>
        <source>Get three in a row.</source>
        <translation>Setze drei in eine Reihe.</translation>
    </message>
    <message>
        <source>Touch an empty square.</source>
        <translation>Tippe ein leeres Feld an.</translation>
    </message>
    <message>
        <source>Donald Michie invented this machine in 1961: matchboxes and beads that learn a game.</source>
        <translation>Donald Michie erfand 1961 diese Maschine: Schachteln und Perlen, die ein Spiel lernen.</translation>
    </message>
    <message>
        <source>makes three</source>
        <extracomment>A clue: what a move does.</extracomment>
        <translation>macht drei</translation>
    </message>
    <message>
        <source>blocks a row</source>
        <translation>sperrt eine Reihe</translation>
    </message>
    <message>
        <source>makes two</source>
        <translation>macht zwei</translation>
    </message>
    <message>
        <source>makes a fork</source>
        <translation>baut eine Gabel</translation>
    </message>
    <message>
        <source>takes the centre</source>
        <translation>nimmt die Mitte</translation>
    </message>
    <message>
        <source>takes a corner</source>
        <translation>nimmt eine Ecke</translation>
    </message>
</context>
<context>
    <name>NumberedSquares</name>
    <message>
        <source>the bottom left one</source>
        <translation>das links unten</translation>
    </message>
    <message>
        <source>the top left one</source>
        <translation>das links oben</translation>
    </message>
    <message>
        <source>The numbers are read as row and column, from %1; the first square is %2.</source>
        <translation>Die Zahlen gelten als Zeile und Spalte, ab %1 gezählt; das erste Feld ist %2.</translation>
    </message>
    <message>
        <source>Square %1 is read as %2.</source>
        <translation>Als Feld %1 gilt %2.</translation>
    </message>
    <message>
        <source>Counted from the other end, it is the same game upside down.</source>
        <translation>Vom anderen Ende gezählt ist es dasselbe Spiel auf dem Kopf.</translation>
    </message>
</context>
<context>
    <name>OneOpening</name>
    <message>
        <source>The dials lose %1 of games that start as practised, and %2 of those that start at the side.</source>
        <translation>Die Regler verlieren %1 der Spiele, die wie geübt beginnen, und %2 derer, die am Rand beginnen.</translation>
    </message>
    <message>
        <source>Dials that practised all openings lose only %1. These are means of %2 machines, against random play.</source>
        <translation>Regler, die alle Eröffnungen geübt haben, verlieren nur %1. Das sind Mittelwerte von %2 Maschinen gegen zufälliges Spiel.</translation>
    </message>
    <message>
        <source>Games lost, after %1 of practice</source>
        <translation>%1 geübt: So oft verlieren sie</translation>
    </message>
    <message>
        <source>Start in the middle</source>
        <translation>Beginn in der Mitte</translation>
    </message>
    <message>
        <source>Start at the side</source>
        <translation>Beginn am Rand</translation>
    </message>
    <message>
        <source>Practised only the middle</source>
        <translation>Nur die Mitte geübt</translation>
    </message>
    <message>
        <source>Practised all openings</source>
        <translation>Alle Eröffnungen geübt</translation>
    </message>
</context>
<context>
    <name>OnlookerCaptions</name>
    <message>
        <source>The other&apos;s box is empty.</source>
        <translation>Die Schachtel der anderen ist leer.</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>Unentschieden</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>%1 gewinnt!</translation>
    </message>
    <message>
        <source>%1 to move</source>
        <translation>%1 ist am Zug</translation>
    </message>
    <message>
        <source>Two machines teach each other.</source>
        <translation>Zwei Maschinen lernen voneinander.</translation>
    </message>
    <message>
        <source>%1 finds its box and picks a bead.</source>
        <translation>%1 sucht die Schachtel und zieht eine Perle.</translation>
    </message>
    <message>
        <source>%1 loses what it drew.</source>
        <translation>%1 verliert Gezogenes.</translation>
    </message>
    <message>
        <source>%1 gains beads.</source>
        <translation>%1 bekommt Perlen dazu.</translation>
    </message>
    <message>
        <source>%1 cannot go on.</source>
        <translation>%1 kann nicht weiterspielen.</translation>
    </message>
    <message>
        <source>They have settled.</source>
        <translation>Sie haben ausgelernt.</translation>
    </message>
    <message>
        <source>No game between them can change a bead.</source>
        <translation>Kein Spiel zwischen ihnen ändert noch eine Perle.</translation>
    </message>
    <message>
        <source>Press Watch!</source>
        <translation>Drück auf „Zuschauen“!</translation>
    </message>
    <message>
        <source>They are still learning.</source>
        <translation>Sie lernen noch.</translation>
    </message>
    <message>
        <source>A game can still change a bead.</source>
        <translation>Ein Spiel kann noch eine Perle ändern.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln drawn</source>
        <translation>
            <numerusform>%Ln unentschieden</numerusform>
            <numerusform>%Ln unentschieden</numerusform>
        </translation>
    </message>
    <message>
        <source>Games won: %1 %2, %3 %4</source>
        <translation>Siege: %1 %2, %3 %4</translation>
    </message>
    <message>
        <source>Ready for a duel.</source>
        <translation>Bereit zum Duell.</translation>
    </message>
    <message>
        <source>Two machines teach each other. Which will learn to win?</source>
        <translation>Zwei Maschinen lernen voneinander. Welche lernt zu gewinnen?</translation>
    </message>
    <message>
        <source>Every win here is the other&apos;s mistake: played well, this game is a draw.</source>
        <translation>Jeder Sieg ist ein Fehler der anderen: Gut gespielt endet es unentschieden.</translation>
    </message>
    <message>
        <source>%1 gets no better, because %2 has a winning answer to every move.</source>
        <translation>%1 wird nicht besser, denn %2 hat auf jeden Zug eine siegreiche Antwort.</translation>
    </message>
    <message>
        <source>%1 keeps up only until %2 has learned the winning answers.</source>
        <translation>%1 hält nur mit, bis %2 die siegreichen Antworten gelernt hat.</translation>
    </message>
    <message>
        <source>%1 adds up its dials.</source>
        <translation>%1 zählt Punkte zusammen.</translation>
    </message>
    <message>
        <source>%1 turns its dials.</source>
        <translation>%1 dreht an den Reglern.</translation>
    </message>
    <message>
        <source>No game between them can teach anything.</source>
        <translation>Aus keinem Spiel lernen sie noch etwas.</translation>
    </message>
    <message>
        <source>A game can still teach something.</source>
        <translation>Ein Spiel kann noch etwas ändern.</translation>
    </message>
</context>
<context>
    <name>OpenedFile</name>
    <message>
        <source>the file holds no machine</source>
        <translation>die Datei enthält keine Maschine</translation>
    </message>
</context>
<context>
    <name>PawnBoard</name>
    <message>
        <source>You have picked up this pawn.</source>
        <translation>Diesen Bauern hast du gewählt.</translation>
    </message>
    <message>
        <source>Your pawn can move here.</source>
        <translation>Hierher kann dein Bauer ziehen.</translation>
    </message>
    <message>
        <source>That pawn is stuck</source>
        <translation>Dieser Bauer steckt fest</translation>
    </message>
    <message>
        <source>Try another one.</source>
        <translation>Nimm einen anderen.</translation>
    </message>
    <message>
        <source>First click a white pawn</source>
        <translation>Wähle erst einen weißen Bauern</translation>
    </message>
    <message>
        <source>First click a black pawn</source>
        <translation>Wähle erst einen schwarzen Bauern</translation>
    </message>
    <message>
        <source>Not that way</source>
        <translation>So geht es nicht</translation>
    </message>
    <message>
        <source>First touch a white pawn</source>
        <translation>Tippe erst einen weißen Bauern an</translation>
    </message>
    <message>
        <source>First touch a black pawn</source>
        <translation>Tippe erst einen schwarzen Bauern an</translation>
    </message>
    <message>
        <source>Another pawn must capture</source>
        <translation>Ein anderer Bauer muss schlagen</translation>
    </message>
</context>
<context>
    <name>PawnNotation</name>
    <message>
        <source>Write moves like a1-a2 or b3xa2.</source>
        <translation>Schreibe Züge wie a1-a2 oder b3xa2.</translation>
    </message>
    <message>
        <source>That square is not on the board.</source>
        <translation>Dieses Feld ist nicht auf dem Brett.</translation>
    </message>
    <message>
        <source>There is no pawn on that square.</source>
        <translation>Auf diesem Feld steht kein Bauer.</translation>
    </message>
    <message>
        <source>That pawn belongs to the other side.</source>
        <translation>Dieser Bauer gehört der anderen Seite.</translation>
    </message>
    <message>
        <source>Pawns only go forward, never sideways or back.</source>
        <translation>Bauern gehen nur vorwärts, nie seitwärts oder zurück.</translation>
    </message>
    <message>
        <source>A pawn moves just one square at a time.</source>
        <translation>Ein Bauer geht immer nur ein Feld weit.</translation>
    </message>
    <message>
        <source>The way is blocked. Pawns only capture diagonally.</source>
        <translation>Der Weg ist versperrt. Bauern schlagen nur schräg.</translation>
    </message>
    <message>
        <source>A pawn only goes diagonally to capture.</source>
        <translation>Schräg geht ein Bauer nur, um zu schlagen.</translation>
    </message>
    <message>
        <source>A pawn cannot capture its own side.</source>
        <translation>Ein Bauer kann keine eigenen Bauern schlagen.</translation>
    </message>
    <message>
        <source>%1 is not a board: write files x ranks, such as 4x3</source>
        <translation>%1 ist kein Brett: schreib Linien x Reihen, etwa 4x3</translation>
    </message>
    <message>
        <source>%1 is outside the limit: a board has 3 to 5 files, 3 to 5 ranks and at most 16 squares</source>
        <translation>%1 liegt außerhalb der Grenze: ein Brett hat 3 bis 5 Linien, 3 bis 5 Reihen und höchstens 16 Felder</translation>
    </message>
    <message>
        <source>It could mean %1 or %2: write which.</source>
        <translation>Das kann %1 oder %2 heißen: Bitte genauer schreiben.</translation>
    </message>
    <message>
        <source>No such pawn can go to %1.</source>
        <translation>Kein solcher Bauer kann nach %1 ziehen.</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Weiß</translation>
    </message>
    <message>
        <source>The way is blocked. Pawns never capture in this game.</source>
        <translation>Der Weg ist versperrt. In diesem Spiel schlagen Bauern nie.</translation>
    </message>
    <message>
        <source>The way is blocked. Pawns only capture straight ahead.</source>
        <translation>Der Weg ist versperrt. Bauern schlagen nur geradeaus.</translation>
    </message>
    <message>
        <source>A pawn only goes straight ahead to capture.</source>
        <translation>Geradeaus geht ein Bauer nur zum Schlagen.</translation>
    </message>
    <message>
        <source>Pawns only go diagonally in this game.</source>
        <translation>In diesem Spiel gehen Bauern nur schräg.</translation>
    </message>
    <message>
        <source>Pawns only go straight ahead in this game.</source>
        <translation>In diesem Spiel gehen Bauern nur geradeaus.</translation>
    </message>
    <message>
        <source>A rock is in the way.</source>
        <translation>Ein Fels ist im Weg.</translation>
    </message>
    <message>
        <source>A pawn can capture, and in this game it must.</source>
        <translation>Ein Bauer kann schlagen, und in diesem Spiel muss er das.</translation>
    </message>
    <message>
        <source>White has no pawn.</source>
        <translation>Weiß hat keinen Bauern.</translation>
    </message>
    <message>
        <source>Black has no pawn.</source>
        <translation>Schwarz hat keinen Bauern.</translation>
    </message>
    <message>
        <source>A white pawn is already home, in the top row.</source>
        <translation>Ein weißer Bauer ist schon am Ziel, in der obersten Reihe.</translation>
    </message>
    <message>
        <source>A black pawn is already home, in the bottom row.</source>
        <translation>Ein schwarzer Bauer ist schon am Ziel, in der untersten Reihe.</translation>
    </message>
</context>
<context>
    <name>PawnRules</name>
    <message>
        <source>Take away a pawn or a column, or let pawns step only one way.</source>
        <translation>Nimm einen Bauern oder eine Spalte weg, oder lass Bauern nur auf eine Art ziehen.</translation>
    </message>
    <message>
        <source>Take away a pawn, a row or a column, or put a rock in the way.</source>
        <translation>Nimm einen Bauern, eine Reihe oder eine Spalte weg, oder leg einen Felsen in den Weg.</translation>
    </message>
</context>
<context>
    <name>PawnWords</name>
    <message>
        <source>White</source>
        <translation>Weiß</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>Schwarz</translation>
    </message>
    <message>
        <source>%1 captures on %2</source>
        <translation>%1 schlägt auf %2</translation>
    </message>
    <message>
        <source>%1 steps to %2</source>
        <translation>%1 geht nach %2</translation>
    </message>
    <message>
        <source>White on %1. Black on %2.</source>
        <translation>Weiß auf %1. Schwarz auf %2.</translation>
    </message>
    <message>
        <source>One turn is one side&apos;s move. On the 3×3 board a game lasts from three to seven turns.</source>
        <translation>Die Züge beider Seiten zählen einzeln. Auf dem 3×3-Brett dauert ein Spiel drei bis sieben Züge.</translation>
    </message>
    <message>
        <source>Click a pawn and then a square, or drag it. With the keyboard, use the arrow keys and Enter, or type a move such as a1a2.</source>
        <translation>Klicke auf einen Bauern und dann auf ein Feld, oder ziehe ihn dorthin. Mit der Tastatur nimmst du die Pfeiltasten und Eingabe, oder du tippst einen Zug wie a1a2.</translation>
    </message>
    <message>
        <source>Its mirror image shares this box.</source>
        <translation>Ihr Spiegelbild nutzt dieselbe Schachtel.</translation>
    </message>
    <message>
        <source>Its mirror twin is box %1, which learns on its own.</source>
        <translation>Ihr Spiegelzwilling ist Schachtel %1, die für sich lernt.</translation>
    </message>
    <message>
        <source>You need %1 matchboxes, scissors and glue. Stick a label on each box, cut out the pawns and counters, and fill the boxes as the list says.</source>
        <translation>Ihr braucht %1 Streichholzschachteln, Schere und Kleber. Klebt auf jede ein Etikett, schneidet Bauern und Plättchen aus und füllt die Schachteln nach der Liste.</translation>
    </message>
    <message>
        <source>Board, pawns and counters</source>
        <translation>Brett, Bauern und Plättchen</translation>
    </message>
    <message>
        <source>The mirror</source>
        <translation>Der Spiegel</translation>
    </message>
    <message>
        <source>The same box, in the mirror</source>
        <translation>Dieselbe Schachtel im Spiegel</translation>
    </message>
    <message>
        <source>You are White. Click a pawn!</source>
        <translation>Du hast Weiß. Wähle einen Bauern!</translation>
    </message>
    <message>
        <source>You are Black. Click a pawn!</source>
        <translation>Du hast Schwarz. Wähle einen Bauern!</translation>
    </message>
    <message>
        <source>Your pawn reached the far side.</source>
        <translation>Dein Bauer hat die andere Seite erreicht.</translation>
    </message>
    <message>
        <source>You are blocked and cannot move.</source>
        <translation>Du bist blockiert und kannst nicht ziehen.</translation>
    </message>
    <message>
        <source>It differs from the board on %1.</source>
        <translation>Sie weicht auf %1 vom Brett ab.</translation>
    </message>
    <message>
        <source>A position and its mirror image share one box.</source>
        <translation>Eine Stellung und ihr Spiegelbild teilen sich eine Schachtel.</translation>
    </message>
    <message>
        <source>Every position has a box of its own.</source>
        <translation>Jede Stellung hat ihre eigene Schachtel.</translation>
    </message>
    <message>
        <source>This game began on the right, so each label is read in the mirror.</source>
        <translation>Dieses Spiel begann rechts, darum wird jedes Etikett im Spiegel gelesen.</translation>
    </message>
    <message>
        <source>The label shows the mirror image, so it is turned over.</source>
        <translation>Das Etikett zeigt das Spiegelbild, darum wird es umgedreht.</translation>
    </message>
    <message>
        <source>No label starts with c1-c2. If White opens that way, read the whole game in the mirror: swap left and right to find each box, and swap them back to make the move. In all other games, use the label that matches exactly.</source>
        <translation>Kein Etikett beginnt mit c1-c2. Eröffnet Weiß so, lest das ganze Spiel im Spiegel: Vertauscht links und rechts, um jede Schachtel zu finden, und tauscht für den Zug zurück. In allen anderen Spielen gilt das Etikett, das genau passt.</translation>
    </message>
    <message>
        <source>If no label matches the board, swap left and right to find the box, and swap them back to make the move.</source>
        <translation>Passt kein Etikett zum Brett, vertauscht links und rechts, um die Schachtel zu finden, und tauscht für den Zug zurück.</translation>
    </message>
    <message>
        <source>This machine needs no mirror: every position has a box of its own, and mirror images learn separately.</source>
        <translation>Diese Maschine braucht keinen Spiegel: Jede Stellung hat ihre eigene Schachtel, und Spiegelbilder lernen getrennt.</translation>
    </message>
    <message>
        <source>%1 wide, %2 tall</source>
        <translation>%1 breit, %2 hoch</translation>
    </message>
    <message>
        <source>Step straight ahead</source>
        <translation>Geradeaus gehen</translation>
    </message>
    <message>
        <source>Capture at a slant</source>
        <translation>Schräg schlagen</translation>
    </message>
    <message>
        <source>Reach the far side</source>
        <translation>Die andere Seite erreichen</translation>
    </message>
    <message>
        <source>Click a pawn, then a square.</source>
        <translation>Erst den Bauern anklicken, dann das Feld.</translation>
    </message>
    <message>
        <source>Move a pawn along the arrow!</source>
        <translation>Zieh den Pfeil entlang!</translation>
    </message>
    <message>
        <source>Try another pawn!</source>
        <translation>Nimm einen anderen Bauern!</translation>
    </message>
    <message>
        <source>Each side has a row of pawns. A larger board needs many more boxes.</source>
        <translation>Jede Seite hat eine Reihe Bauern. Ein größeres Brett braucht viel mehr Schachteln.</translation>
    </message>
    <message>
        <source>It shows the board&apos;s mirror image.</source>
        <translation>Sie zeigt das Spiegelbild des Bretts.</translation>
    </message>
    <message>
        <source>Not this box</source>
        <translation>Nicht diese Schachtel</translation>
    </message>
    <message>
        <source>In the mirror, the marked squares differ.</source>
        <translation>Im Spiegel sind die markierten Felder anders.</translation>
    </message>
    <message>
        <source>The marked squares differ.</source>
        <translation>Die markierten Felder sind anders.</translation>
    </message>
    <message>
        <source>This game is mirrored, so find its twin.</source>
        <translation>Dieses Spiel ist gespiegelt: Such ihren Zwilling.</translation>
    </message>
    <message>
        <source>Close! Here left and right are swapped.</source>
        <translation>Fast! Hier sind links und rechts vertauscht.</translation>
    </message>
    <message>
        <source>Martin Gardner&apos;s own set, for the small board when you start.</source>
        <translation>Martin Gardners eigener Satz, für das kleine Brett, wenn du beginnst.</translation>
    </message>
    <message>
        <source>A pawn reached the far side.</source>
        <translation>Ein Bauer hat die andere Seite erreicht.</translation>
    </message>
    <message>
        <source>All the others are captured.</source>
        <translation>Alle anderen sind geschlagen.</translation>
    </message>
    <message>
        <source>The other side is blocked.</source>
        <translation>Die andere Seite ist blockiert.</translation>
    </message>
    <message>
        <source>With the classic 24 boxes, a game that you open on the right is read in the mirror. After 9 to 16 losses they cannot be beaten. Hints get you there in about 23 games.</source>
        <translation>Bei den klassischen 24 Schachteln wird ein Spiel, das du rechts eröffnest, im Spiegel gelesen. Nach 9 bis 16 Niederlagen sind sie unschlagbar. Mit Tipps schaffst du das in etwa 23 Spielen.</translation>
    </message>
    <message>
        <source>Fill row 1 with white pawns, and the far row with black ones. The machine plays %1.</source>
        <translation>Füllt Reihe 1 mit weißen Bauern und die letzte Reihe mit schwarzen. Die Maschine spielt %1.</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Brett</translation>
    </message>
    <message>
        <source>Block every pawn</source>
        <translation>Blockiere alle Bauern</translation>
    </message>
    <message>
        <source>Capture every pawn</source>
        <translation>Schlage alle Bauern</translation>
    </message>
    <message>
        <source>I read my box in the mirror.</source>
        <translation>Ich lese meine Schachtel im Spiegel.</translation>
    </message>
    <message>
        <source>I follow the arrow that matches it.</source>
        <translation>Ich folge dem passenden Pfeil.</translation>
    </message>
    <message>
        <source>That arrow made me lose. Its bead is gone.</source>
        <translation>Mit diesem Pfeil verlor ich. Seine Perle ist weg.</translation>
    </message>
    <message>
        <source>Those arrows made me lose. Their beads are gone.</source>
        <translation>Mit diesen Pfeilen verlor ich. Ihre Perlen sind weg.</translation>
    </message>
    <message>
        <source>My pawn reached the far side.</source>
        <translation>Mein Bauer ist drüben angekommen.</translation>
    </message>
    <message>
        <source>My opponent reached the far side.</source>
        <translation>Mein Gegner ist drüben angekommen.</translation>
    </message>
    <message>
        <source>I captured every pawn.</source>
        <translation>Ich habe alle Bauern geschlagen.</translation>
    </message>
    <message>
        <source>I have no pawns left.</source>
        <translation>Ich habe keine Bauern mehr.</translation>
    </message>
    <message>
        <source>I am blocked and cannot move.</source>
        <translation>Ich bin blockiert und kann nicht ziehen.</translation>
    </message>
    <message>
        <source>My opponent is blocked.</source>
        <translation>Mein Gegner ist blockiert.</translation>
    </message>
    <message>
        <source>Get across, block me, or capture all my pawns.</source>
        <translation>Komm hinüber, blockiere mich oder schlage alle meine Bauern.</translation>
    </message>
    <message>
        <source>Touch a pawn, then a square.</source>
        <translation>Erst den Bauern antippen, dann das Feld.</translation>
    </message>
    <message>
        <source>Martin Gardner invented this machine in 1962: matchboxes and beads that learn from losing.</source>
        <translation>Martin Gardner erfand 1962 diese Maschine: Schachteln und Perlen, die aus Niederlagen lernen.</translation>
    </message>
    <message>
        <source>You are White. Touch a pawn!</source>
        <translation>Du hast Weiß. Tippe einen Bauern an!</translation>
    </message>
    <message>
        <source>You are Black. Touch a pawn!</source>
        <translation>Du hast Schwarz. Tippe einen Bauern an!</translation>
    </message>
    <message>
        <source>An invented game</source>
        <translation>Ein erfundenes Spiel</translation>
    </message>
    <message>
        <source>%1, empty</source>
        <translation>%1, leer</translation>
    </message>
    <message>
        <source>%1, white pawn</source>
        <translation>%1, weißer Bauer</translation>
    </message>
    <message>
        <source>%1, black pawn</source>
        <translation>%1, schwarzer Bauer</translation>
    </message>
    <message>
        <source>%1, rock</source>
        <translation>%1, Fels</translation>
    </message>
    <message>
        <source>The winner is blocked.</source>
        <translation>Der Sieger ist blockiert.</translation>
    </message>
    <message>
        <source>One side is blocked.</source>
        <translation>Eine Seite ist blockiert.</translation>
    </message>
    <message>
        <source>Rock on %1.</source>
        <translation>Fels auf %1.</translation>
    </message>
    <message>
        <source>%1 To win: %2</source>
        <translation>%1 So gewinnst du: %2</translation>
    </message>
    <message>
        <source>The boxes know nothing about this game. They learn it just as they learn Hexapawn.</source>
        <translation>Die Schachteln wissen nichts über dieses Spiel. Sie lernen es genauso wie Hexapawn.</translation>
    </message>
    <message>
        <source>Put the pawns where the board shows small ones. The machine plays %1.</source>
        <translation>Stell die Bauern dorthin, wo das Brett kleine zeigt. Die Maschine spielt %1.</translation>
    </message>
    <message>
        <source>White moves first.</source>
        <translation>Weiß beginnt.</translation>
    </message>
    <message>
        <source>A pawn steps one square straight ahead, onto an empty square.</source>
        <translation>Ein Bauer zieht ein Feld geradeaus, auf ein leeres Feld.</translation>
    </message>
    <message>
        <source>A pawn steps one square diagonally forward, onto an empty square.</source>
        <translation>Ein Bauer zieht ein Feld schräg nach vorn, auf ein leeres Feld.</translation>
    </message>
    <message>
        <source>A pawn steps one square straight ahead or diagonally forward, onto an empty square.</source>
        <translation>Ein Bauer zieht ein Feld geradeaus oder schräg nach vorn, auf ein leeres Feld.</translation>
    </message>
    <message>
        <source>Pawns never capture.</source>
        <translation>Bauern schlagen nie.</translation>
    </message>
    <message>
        <source>A pawn captures one square straight ahead.</source>
        <translation>Ein Bauer schlägt ein Feld geradeaus.</translation>
    </message>
    <message>
        <source>A pawn captures one square diagonally forward.</source>
        <translation>Ein Bauer schlägt ein Feld schräg nach vorn.</translation>
    </message>
    <message>
        <source>A pawn captures one square straight ahead or diagonally forward.</source>
        <translation>Ein Bauer schlägt ein Feld geradeaus oder schräg nach vorn.</translation>
    </message>
    <message>
        <source>A side that can capture must capture.</source>
        <translation>Wer schlagen kann, muss schlagen.</translation>
    </message>
    <message>
        <source>No pawn can enter or capture a rock.</source>
        <translation>Kein Bauer kann einen Felsen betreten oder schlagen.</translation>
    </message>
    <message>
        <source>You win by reaching the far side.</source>
        <translation>Du gewinnst, wenn du die andere Seite erreichst.</translation>
    </message>
    <message>
        <source>You win by reaching the far side, or by capturing every enemy pawn.</source>
        <translation>Du gewinnst, wenn du die andere Seite erreichst oder alle gegnerischen Bauern schlägst.</translation>
    </message>
    <message>
        <source>ahead</source>
        <translation>geradeaus</translation>
    </message>
    <message>
        <source>diagonally</source>
        <translation>schräg</translation>
    </message>
    <message>
        <source>both ways</source>
        <translation>auf beide Arten</translation>
    </message>
    <message>
        <source>Pawns step %1, and never capture.</source>
        <translation>Bauern ziehen %1 und schlagen nie.</translation>
    </message>
    <message>
        <source>Pawns step %1, and must capture %2.</source>
        <translation>Bauern ziehen %1 und müssen %2 schlagen.</translation>
    </message>
    <message>
        <source>Pawns step %1, and capture %2.</source>
        <translation>Bauern ziehen %1 und schlagen %2.</translation>
    </message>
    <message>
        <source>Get across, or block me.</source>
        <translation>Komm hinüber oder blockiere mich.</translation>
    </message>
    <message>
        <source>Get across, or get blocked.</source>
        <translation>Komm hinüber oder lass dich blockieren.</translation>
    </message>
    <message>
        <source>Get across.</source>
        <translation>Komm hinüber.</translation>
    </message>
    <message>
        <source>Get across, get blocked, or capture all my pawns.</source>
        <translation>Komm hinüber, lass dich blockieren oder schlag alle meine Bauern.</translation>
    </message>
    <message>
        <source>Get across, or capture all my pawns.</source>
        <translation>Komm hinüber oder schlag alle meine Bauern.</translation>
    </message>
    <message>
        <source>Have no move left</source>
        <translation>Keinen Zug mehr haben</translation>
    </message>
    <message>
        <source>Step at a slant</source>
        <translation>Schräg ziehen</translation>
    </message>
    <message>
        <source>Step ahead or at a slant</source>
        <translation>Geradeaus oder schräg ziehen</translation>
    </message>
    <message>
        <source>Never capture</source>
        <translation>Nie schlagen</translation>
    </message>
    <message>
        <source>Capture straight ahead</source>
        <translation>Geradeaus schlagen</translation>
    </message>
    <message>
        <source>Capture ahead or at a slant</source>
        <translation>Geradeaus oder schräg schlagen</translation>
    </message>
    <message>
        <source>Capture if you can</source>
        <translation>Schlagen ist Pflicht</translation>
    </message>
    <message>
        <source>No way through a rock</source>
        <translation>Kein Weg durch Felsen</translation>
    </message>
    <message>
        <source>A side with no move is blocked. Whoever is blocked loses, so there are no draws.</source>
        <translation>Wer keinen Zug hat, ist blockiert. Wer blockiert ist, verliert; ein Unentschieden gibt es also nicht.</translation>
    </message>
    <message>
        <source>A side with no move is blocked. Whoever is blocked wins.</source>
        <translation>Wer keinen Zug hat, ist blockiert. Wer blockiert ist, gewinnt.</translation>
    </message>
    <message>
        <source>A side with no move is blocked. The game is then a draw.</source>
        <translation>Wer keinen Zug hat, ist blockiert. Das Spiel endet dann unentschieden.</translation>
    </message>
    <message>
        <source>Blocked is a draw</source>
        <translation>Blockiert heißt unentschieden</translation>
    </message>
    <message>
        <source>reaches the far side</source>
        <extracomment>A clue: what a move does.</extracomment>
        <translation>kommt ins Ziel</translation>
    </message>
    <message>
        <source>takes a pawn</source>
        <translation>schlägt Bauern</translation>
    </message>
    <message>
        <source>can be taken</source>
        <translation>ist bedroht</translation>
    </message>
    <message>
        <source>is guarded</source>
        <translation>ist gedeckt</translation>
    </message>
    <message>
        <source>blocks a pawn</source>
        <translation>blockiert Bauern</translation>
    </message>
    <message>
        <source>lets a pawn through</source>
        <translation>lässt Bauern durch</translation>
    </message>
    <message>
        <source>has a free run</source>
        <translation>hat freie Bahn</translation>
    </message>
    <message>
        <source>is on the edge</source>
        <translation>steht am Rand</translation>
    </message>
</context>
<context>
    <name>Plan</name>
    <message>
        <source>The matchboxes</source>
        <translation>Die Schachteln</translation>
    </message>
    <message>
        <source>Invent a game</source>
        <translation>Ein Spiel erfinden</translation>
    </message>
    <message>
        <source>From boxes to AI</source>
        <translation>Von Schachteln zur KI</translation>
    </message>
    <message>
        <source>Lesson %1</source>
        <translation>Stunde %1</translation>
    </message>
    <message>
        <source>Print a worksheet and the exit questions for each pupil, and the key for yourself. If Hexapawn is new to you, read the Background page.</source>
        <translation>Je Kind ein Arbeitsblatt und die Abschlussfragen drucken, dazu einmal die Lösungen. Wer Hexapawn noch nicht kennt, liest die Seite „Hintergrund“.</translation>
    </message>
    <message>
        <source>Each pupil answers the three questions alone, and hands them in.</source>
        <translation>Jedes Kind beantwortet die drei Fragen allein und gibt sie ab.</translation>
    </message>
    <message>
        <source>A machine can learn without understanding: it tries moves by chance, and drops those that lose.</source>
        <translation>Eine Maschine kann lernen, ohne zu verstehen: Sie probiert Züge zufällig aus und verwirft die, die verlieren.</translation>
    </message>
    <message>
        <source>What this machine knows can be seen and counted.</source>
        <translation>Was diese Maschine weiß, kann man sehen und zählen.</translation>
    </message>
    <message>
        <source>You need a projector, and a device for each pair. Without devices, print the kit&apos;s flat cards, and give each group a die.</source>
        <translation>Nötig sind ein Beamer und ein Gerät je Paar. Ohne Geräte die flachen Karten des Bastelbogens drucken und jeder Gruppe einen Würfel geben.</translation>
    </message>
    <message>
        <source>The rules</source>
        <translation>Die Regeln</translation>
    </message>
    <message>
        <source>Two pupils play on the screen. A pawn steps ahead or takes on a slant. Reach the far side, or leave the other side without a move.</source>
        <translation>Zwei Kinder spielen am Bildschirm. Ein Bauer geht geradeaus oder schlägt schräg. Es gewinnt, wer drüben ankommt oder dem Gegner keinen Zug lässt.</translation>
    </message>
    <message>
        <source>Could a heap of matchboxes learn this game?</source>
        <translation>Könnte ein Haufen Schachteln dieses Spiel lernen?</translation>
    </message>
    <message>
        <source>Collect guesses, and come back to them at the end.</source>
        <translation>Vermutungen sammeln und am Ende aufgreifen.</translation>
    </message>
    <message>
        <source>The class plays the machine</source>
        <translation>Die Klasse gegen die Maschine</translation>
    </message>
    <message>
        <source>A pupil finds each box and shakes it. After a win, stop before the bead goes. Press Hint if no win comes.</source>
        <translation>Ein Kind sucht und schüttelt jede Schachtel. Nach einem Sieg anhalten, bevor die Perle wegkommt. Bleibt der Sieg aus, „Tipp“ drücken.</translation>
    </message>
    <message>
        <source>Which bead is to blame?</source>
        <translation>Welche Perle ist schuld?</translation>
    </message>
    <message>
        <source>The last one for which the machine had a choice. Every bead in a box is equally likely.</source>
        <translation>Die letzte, bei der die Maschine die Wahl hatte. Jede Perle einer Schachtel ist gleich wahrscheinlich.</translation>
    </message>
    <message>
        <source>Pairs teach their own machine</source>
        <translation>Paare trainieren ihre Maschine</translation>
    </message>
    <message>
        <source>Pupils predict on the worksheet first, and then play.</source>
        <translation>Die Kinder vermuten erst auf dem Arbeitsblatt und spielen dann.</translation>
    </message>
    <message>
        <source>Why do flags fall only when the machine loses?</source>
        <translation>Warum fallen Fahnen nur, wenn die Maschine verliert?</translation>
    </message>
    <message>
        <source>A flag is a game that you can still win. Only a loss takes a bead, and with it every flag behind that bead.</source>
        <translation>Eine Fahne ist ein Spiel, das sich noch gewinnen lässt. Nur eine Niederlage kostet eine Perle und damit alle Fahnen dahinter.</translation>
    </message>
    <message>
        <source>A coach finishes the job</source>
        <translation>Ein Trainer erledigt den Rest</translation>
    </message>
    <message>
        <source>Watch for a minute, until the machine is unbeatable. Then let a confident pupil try.</source>
        <translation>Eine Minute zuschauen, bis die Maschine unschlagbar ist. Dann darf ein mutiges Kind es versuchen.</translation>
    </message>
    <message>
        <source>Is the machine thinking now?</source>
        <translation>Denkt die Maschine jetzt?</translation>
    </message>
    <message>
        <source>No. It still picks beads by chance, but the beads that lose are gone.</source>
        <translation>Nein. Sie zieht weiter zufällig, aber die Perlen, die verlieren, sind weg.</translation>
    </message>
    <message>
        <source>The fastest teacher</source>
        <translation>Bei wem lernt sie am schnellsten?</translation>
    </message>
    <message>
        <source>Do you learn more from winning or from losing?</source>
        <translation>Lernt ihr mehr aus Siegen oder aus Niederlagen?</translation>
    </message>
    <message>
        <source>This machine learns only from losing, so the opponent who wins most teaches fastest.</source>
        <translation>Diese Maschine lernt nur aus Niederlagen, also am schnellsten bei dem, der am häufigsten gewinnt.</translation>
    </message>
    <message>
        <source>“The machine thinks ahead.”</source>
        <translation>„Die Maschine denkt voraus.“</translation>
    </message>
    <message>
        <source>It only shakes a box. Let a pupil do its work by hand.</source>
        <translation>Sie schüttelt nur eine Schachtel. Ein Kind kann das von Hand nachmachen.</translation>
    </message>
    <message>
        <source>“Somebody put the good moves in.”</source>
        <translation>„Jemand hat die guten Züge hineingetan.“</translation>
    </message>
    <message>
        <source>A new machine has a bead for every move, good or bad. People chose only the rule for learning.</source>
        <translation>Eine neue Maschine hat für jeden Zug eine Perle, ob gut oder schlecht. Menschen haben nur die Lernregel gewählt.</translation>
    </message>
    <message>
        <source>“Every game makes it better.”</source>
        <translation>„Jedes Spiel macht sie besser.“</translation>
    </message>
    <message>
        <source>A game that it wins changes nothing.</source>
        <translation>Ein Spiel, das sie gewinnt, ändert nichts.</translation>
    </message>
    <message>
        <source>Where is what the machine knows?</source>
        <translation>Wo steckt das Wissen der Maschine?</translation>
    </message>
    <message>
        <source>In its boxes: in which beads are left, and which have gone.</source>
        <translation>In ihren Schachteln: darin, welche Perlen noch da sind und welche nicht.</translation>
    </message>
    <message>
        <source>Does the machine learn when it wins?</source>
        <translation>Lernt die Maschine, wenn sie gewinnt?</translation>
    </message>
    <message>
        <source>No. Only a loss takes a bead.</source>
        <translation>Nein. Nur eine Niederlage kostet eine Perle.</translation>
    </message>
    <message>
        <source>Does the machine understand the game? How can you tell?</source>
        <translation>Versteht die Maschine das Spiel? Woran merkst du das?</translation>
    </message>
    <message>
        <source>No. Anyone can work the boxes without knowing the rules.</source>
        <translation>Nein. Man kann die Schachteln bedienen, ohne die Regeln zu kennen.</translation>
    </message>
    <message>
        <source>One way of learning works for many games.</source>
        <translation>Dieselbe Art zu lernen klappt bei vielen Spielen.</translation>
    </message>
    <message>
        <source>A slightly larger game needs far more boxes, and far more games to learn.</source>
        <translation>Ein etwas größeres Spiel braucht viel mehr Schachteln und viel mehr Übung.</translation>
    </message>
    <message>
        <source>You need a projector, and a device for each pair. Without devices, pairs draw their games, and try them in turn on your screen.</source>
        <translation>Nötig sind ein Beamer und ein Gerät je Paar. Ohne Geräte zeichnen die Paare ihre Spiele und testen sie reihum am Gerät der Lehrkraft.</translation>
    </message>
    <message>
        <source>Looking back</source>
        <translation>Rückblick</translation>
    </message>
    <message>
        <source>Play one game against a new machine.</source>
        <translation>Einmal gegen eine neue Maschine spielen.</translation>
    </message>
    <message>
        <source>What would the machine need for another game?</source>
        <translation>Was bräuchte die Maschine für ein anderes Spiel?</translation>
    </message>
    <message>
        <source>A box for each position, and a bead for each move. The rule for learning stays the same.</source>
        <translation>Eine Schachtel je Stellung und eine Perle je Zug. Die Lernregel bleibt gleich.</translation>
    </message>
    <message>
        <source>Change one thing</source>
        <translation>Eine Sache ändern</translation>
    </message>
    <message>
        <source>Pupils predict on the worksheet. Then add a column, add a row and put down a rock, and watch the heap of boxes.</source>
        <translation>Die Kinder vermuten auf dem Arbeitsblatt. Dann eine Spalte, eine Reihe und einen Felsen hinzufügen und den Schachtelhaufen beobachten.</translation>
    </message>
    <message>
        <source>Will the heap grow or shrink?</source>
        <translation>Wächst oder schrumpft der Haufen?</translation>
    </message>
    <message>
        <source>More room and more pawns make it grow. A rock usually makes it shrink.</source>
        <translation>Mit mehr Platz und mehr Bauern wächst er. Mit einem Felsen schrumpft er meist.</translation>
    </message>
    <message>
        <source>Pairs invent a game</source>
        <translation>Paare erfinden ein Spiel</translation>
    </message>
    <message>
        <source>Each pair changes one thing at a time, notes what happens, and names its game.</source>
        <translation>Jedes Paar ändert immer nur eine Sache, notiert, was passiert, und benennt sein Spiel.</translation>
    </message>
    <message>
        <source>Is your game fair?</source>
        <translation>Ist euer Spiel fair?</translation>
    </message>
    <message>
        <source>If a game cannot be drawn, one side can always force a win. The page says which.</source>
        <translation>Gibt es kein Unentschieden, kann eine Seite den Sieg immer erzwingen. Der Bildschirm zeigt, welche.</translation>
    </message>
    <message>
        <source>Teach a machine your game</source>
        <translation>Eine Maschine lernt das Spiel</translation>
    </message>
    <message>
        <source>Each pair starts a machine for its game, and beats it a few times. Then the pairs change seats.</source>
        <translation>Jedes Paar startet eine Maschine für sein Spiel und schlägt sie ein paarmal. Dann tauschen die Paare die Plätze.</translation>
    </message>
    <message>
        <source>Who told the machine how to play your game well?</source>
        <translation>Wer hat der Maschine gesagt, wie man euer Spiel gut spielt?</translation>
    </message>
    <message>
        <source>Nobody. It was given the legal moves, and told when it had lost.</source>
        <translation>Niemand. Sie bekam die erlaubten Züge und erfuhr, wann sie verloren hatte.</translation>
    </message>
    <message>
        <source>Which game is learned fastest?</source>
        <translation>Welches Spiel lernt sie am schnellsten?</translation>
    </message>
    <message>
        <source>Why do some games take so much longer?</source>
        <translation>Warum dauert es bei manchen Spielen so viel länger?</translation>
    </message>
    <message>
        <source>Each box must learn alone, so more boxes need more games.</source>
        <translation>Jede Schachtel lernt für sich, also brauchen mehr Schachteln mehr Spiele.</translation>
    </message>
    <message>
        <source>“A machine that knows one game can play the next.”</source>
        <translation>„Kann eine Maschine ein Spiel, kann sie auch das nächste.“</translation>
    </message>
    <message>
        <source>Its boxes show other positions, so it starts again from nothing.</source>
        <translation>Ihre Schachteln zeigen andere Stellungen, also fängt sie von vorn an.</translation>
    </message>
    <message>
        <source>“Twice the board needs twice the boxes.”</source>
        <translation>„Doppeltes Brett, doppelt so viele Schachteln.“</translation>
    </message>
    <message>
        <source>Positions multiply. Compare the heaps for 3×3 and 4×4.</source>
        <translation>Stellungen vervielfachen sich. Die Haufen für 3×3 und 4×4 vergleichen.</translation>
    </message>
    <message>
        <source>What makes a game need more boxes?</source>
        <translation>Wodurch braucht ein Spiel mehr Schachteln?</translation>
    </message>
    <message>
        <source>More positions: more squares, more pawns or more ways to move.</source>
        <translation>Durch mehr Stellungen: mehr Felder, mehr Bauern oder mehr Zugarten.</translation>
    </message>
    <message>
        <source>What stays the same when the machine learns a new game?</source>
        <translation>Was bleibt gleich, wenn die Maschine ein neues Spiel lernt?</translation>
    </message>
    <message>
        <source>The rule: pick a bead by chance, and take it away after a loss.</source>
        <translation>Die Regel: zufällig eine Perle ziehen und sie nach einer Niederlage wegnehmen.</translation>
    </message>
    <message>
        <source>Could matchboxes learn chess? Why, or why not?</source>
        <translation>Könnten Schachteln Schach lernen? Warum oder warum nicht?</translation>
    </message>
    <message>
        <source>Not in practice. Chess has far too many positions for a box each.</source>
        <translation>Praktisch nicht. Schach hat viel zu viele Stellungen, um jeder eine Schachtel zu geben.</translation>
    </message>
    <message>
        <source>Today&apos;s AI keeps numbers, not a list of cases, and so can handle cases that it never saw. That is generalising.</source>
        <translation>Heutige KI speichert Zahlen, keine Liste von Fällen, und bewältigt so auch nie gesehene Fälle. Das nennt man Verallgemeinern.</translation>
    </message>
    <message>
        <source>It learns what it is shown, and can be good without being right.</source>
        <translation>Sie lernt, was man ihr zeigt, und kann gut sein, ohne recht zu haben.</translation>
    </message>
    <message>
        <source>You need a projector, and a device for each pair. Without devices, pupils take turns at your screen.</source>
        <translation>Nötig sind ein Beamer und ein Gerät je Paar. Sonst geht es reihum am Gerät der Lehrkraft.</translation>
    </message>
    <message>
        <source>Pupils should know the matchboxes, from lesson 1. With eight-year-olds, take two lessons, and read the questions aloud. The Explain tasks are for homework.</source>
        <translation>Die Schachteln aus Stunde 1 sollten bekannt sein. Mit Achtjährigen zwei Stunden einplanen und die Fragen vorlesen. Die „Erkläre“-Aufgaben sind Hausaufgabe.</translation>
    </message>
    <message>
        <source>Let the class vote, and click its guess.</source>
        <translation>Abstimmen lassen und die Wahl der Klasse anklicken.</translation>
    </message>
    <message>
        <source>What could a machine keep in place of boxes?</source>
        <translation>Was könnte eine Maschine statt Schachteln haben?</translation>
    </message>
    <message>
        <source>Rules of thumb that work in many positions.</source>
        <translation>Faustregeln, die in vielen Stellungen passen.</translation>
    </message>
    <message>
        <source>Meet the dial machine</source>
        <translation>Die Regler-Maschine</translation>
    </message>
    <message>
        <source>Which dials turned, and why?</source>
        <translation>Welche Regler haben sich gedreht, und warum?</translation>
    </message>
    <message>
        <source>The clues of the winner&apos;s moves went up, and those of the machine&apos;s moves down. A good clue can get the blame, and then flags come back.</source>
        <translation>Die Merkmale der Siegerzüge stiegen, die der Maschinenzüge sanken. Trifft es ein gutes Merkmal, kommen Fahnen zurück.</translation>
    </message>
    <message>
        <source>Pairs turn the dials</source>
        <translation>Paare drehen die Regler</translation>
    </message>
    <message>
        <source>Pupils add up the scores on the worksheet, and then set the dials by hand.</source>
        <translation>Die Kinder addieren die Punkte auf dem Arbeitsblatt und stellen dann die Regler von Hand ein.</translation>
    </message>
    <message>
        <source>Can you set the dials better than the machine learns to?</source>
        <translation>Stellt ihr die Regler besser ein, als die Maschine es lernt?</translation>
    </message>
    <message>
        <source>With eight dials, yes. With billions, nobody can: that is why machines are trained.</source>
        <translation>Bei acht Reglern ja. Bei Milliarden kann das niemand: Darum trainiert man Maschinen.</translation>
    </message>
    <message>
        <source>How can the dials know a position that they never saw?</source>
        <translation>Woher kennen die Regler eine nie gesehene Stellung?</translation>
    </message>
    <message>
        <source>They know its clues. Every game teaches them about all positions at once.</source>
        <translation>Sie kennen ihre Merkmale. Aus jedem Spiel lernen sie für alle Stellungen zugleich.</translation>
    </message>
    <message>
        <source>Let the class vote. Dials generalise only from their practice, and this time that is one-sided.</source>
        <translation>Abstimmen lassen. Regler verallgemeinern nur das Geübte, und das ist diesmal einseitig.</translation>
    </message>
    <message>
        <source>Where could this be unfair to people?</source>
        <translation>Wo könnte das für Menschen unfair sein?</translation>
    </message>
    <message>
        <source>A program that has heard only adults may not understand children. This is called bias.</source>
        <translation>Ein Programm, das nur Erwachsene gehört hat, versteht Kinder vielleicht nicht. Das nennt man Verzerrung (Bias).</translation>
    </message>
    <message>
        <source>Let the class vote. Then press “Find the weak spot”. A pupil plays, and may press Hint.</source>
        <translation>Abstimmen lassen. Dann „Schwachstelle finden“ drücken. Ein Kind spielt und darf „Tipp“ drücken.</translation>
    </message>
    <message>
        <source>Would you have found the weak spot by watching the machine win?</source>
        <translation>Hättet ihr die Schwachstelle an den Siegen der Maschine erkannt?</translation>
    </message>
    <message>
        <source>And a chatbot?</source>
        <translation>Und ein Chatbot?</translation>
    </message>
    <message>
        <source>Is a chatbot more like the boxes or the dials?</source>
        <translation>Ähnelt ein Chatbot eher den Schachteln oder den Reglern?</translation>
    </message>
    <message>
        <source>The dials. But it has billions, found its own clues, and does not learn while you chat.</source>
        <translation>Den Reglern. Aber er hat Milliarden, fand seine Merkmale selbst und lernt beim Chatten nicht.</translation>
    </message>
    <message>
        <source>“AI stores every case.”</source>
        <translation>„KI speichert jeden Fall.“</translation>
    </message>
    <message>
        <source>The dials store no position, and still play new ones.</source>
        <translation>Die Regler speichern keine Stellung und spielen doch auch in neuen.</translation>
    </message>
    <message>
        <source>“AI learns while I use it.”</source>
        <translation>„KI lernt, während ich sie benutze.“</translation>
    </message>
    <message>
        <source>These robots do. Most AI is trained first, and then used as it is, as with Game &gt; Pause learning.</source>
        <translation>Diese Roboter schon. KI wird aber meist erst trainiert und dann unverändert genutzt, wie bei Spiel &gt; Lernen pausieren.</translation>
    </message>
    <message>
        <source>“With enough practice, AI is always right.”</source>
        <translation>„Mit genug Übung hat KI immer recht.“</translation>
    </message>
    <message>
        <source>After a thousand games, the dials still have weak spots.</source>
        <translation>Auch nach tausend Spielen haben die Regler Schwachstellen.</translation>
    </message>
    <message>
        <source>Does a chatbot keep an answer for every question, as the boxes keep a move?</source>
        <translation>Speichert ein Chatbot für jede Frage eine Antwort, so wie die Schachteln einen Zug?</translation>
    </message>
    <message>
        <source>No. It keeps numbers, like the dials, and works out each answer.</source>
        <translation>Nein. Er speichert Zahlen, wie die Regler, und berechnet jede Antwort.</translation>
    </message>
    <message>
        <source>An AI is shown only one kind of example. What can go wrong?</source>
        <translation>Einer KI wird nur eine Art von Beispielen gezeigt. Was kann schiefgehen?</translation>
    </message>
    <message>
        <source>It may fail on the other kinds, and so be unfair.</source>
        <translation>Sie kann bei anderen Arten versagen und dadurch unfair sein.</translation>
    </message>
    <message>
        <source>An AI is right nine times in ten. What should you do with its next answer?</source>
        <translation>Eine KI hat in neun von zehn Fällen recht. Was solltest du mit ihrer nächsten Antwort tun?</translation>
    </message>
    <message>
        <source>Check it if it matters. Good is not perfect.</source>
        <translation>Nachprüfen, wenn es wichtig ist. Gut ist nicht perfekt.</translation>
    </message>
    <message>
        <source>Pupils learn that</source>
        <translation>Lernziele</translation>
    </message>
    <message>
        <source>Before the lesson</source>
        <translation>Vorbereitung</translation>
    </message>
    <message>
        <source>The lesson, by minutes</source>
        <translation>Verlauf in Minuten</translation>
    </message>
    <message>
        <source>Exit questions</source>
        <translation>Abschlussfragen</translation>
    </message>
    <message>
        <source>Ask: %1</source>
        <translation>Frage: %1</translation>
    </message>
    <message>
        <source>The class plays until it has won twice. After the first win, read out the sums. Press Hint if no win comes.</source>
        <translation>Die Klasse spielt bis zum zweiten Sieg. Nach dem ersten die Summen vorlesen. Bleibt der Sieg aus, „Tipp“ drücken.</translation>
    </message>
    <message>
        <source>Hardly: winning often proves nothing. The card “My mistake” shows the weak spot, where a losing move had the highest score. Turning dials can mend that, and can open new ways.</source>
        <translation>Kaum: Viele Siege beweisen nichts. Die Karte „Mein Fehler“ zeigt die Schwachstelle: Ein Verlustzug hatte die meisten Punkte. Das Drehen der Regler kann sie beheben und neue Wege öffnen.</translation>
    </message>
    <message>
        <source>Read the table together.</source>
        <translation>Die Tabelle gemeinsam lesen.</translation>
    </message>
    <message>
        <source>Misunderstandings to listen for</source>
        <translation>Typische Irrtümer</translation>
    </message>
</context>
<context>
    <name>Position</name>
    <message>
        <source>%1 is no sign for a square: write W, B, # for a rock and . for an empty square, with / between the rows</source>
        <translation>%1 ist kein Zeichen für ein Feld: Schreib W, B, # für einen Felsen und . für ein leeres Feld, mit / zwischen den Reihen</translation>
    </message>
    <message>
        <source>the rows are uneven: row 1 has %1 squares, and row %2 has %3</source>
        <translation>die Reihen sind verschieden lang: Reihe 1 hat %1 Felder, Reihe %2 hat %3</translation>
    </message>
    <message>
        <source>the board is %1 wide and %2 tall, but a side has 2 to 5 squares</source>
        <translation>das Brett ist %1 breit und %2 hoch, aber eine Seite hat 2 bis 5 Felder</translation>
    </message>
</context>
<context>
    <name>Program</name>
    <message>
        <source>The same seed gives the same draws.</source>
        <translation>Derselbe Startwert ergibt dieselben Perlen.</translation>
    </message>
    <message>
        <source>Write the kit for real matchboxes as a PDF, without a window.</source>
        <translation>Schreibt den Bastelbogen für echte Schachteln als PDF, ohne Fenster.</translation>
    </message>
    <message>
        <source>The kit&apos;s paper.</source>
        <translation>Das Papier des Bastelbogens.</translation>
    </message>
    <message>
        <source>The size of the kit&apos;s labels in millimetres; 50x34 if not given.</source>
        <translation>Die Größe der Etiketten in Millimetern; ohne Angabe 50x34.</translation>
    </message>
    <message>
        <source>%1 is neither a4 nor letter</source>
        <translation>%1 ist weder a4 noch letter</translation>
    </message>
    <message>
        <source>%1 is not a size from 30x20 to 100x70</source>
        <translation>%1 ist keine Größe von 30x20 bis 100x70</translation>
    </message>
    <message>
        <source>--export-kit names the PDF to write, and must not overwrite a brain</source>
        <translation>--export-kit nennt das zu schreibende PDF und darf kein Gehirn überschreiben</translation>
    </message>
    <message>
        <source>Play Hexapawn against 24 matchboxes, and watch them learn.

Usage:
%1

Options:
%2</source>
        <translation>Spiele Hexapawn gegen 24 Streichholzschachteln und sieh zu, wie sie lernen.

Aufruf:
%1

Optionen:
%2</translation>
    </message>
    <message>
        <source>Do not start the guided first game.</source>
        <translation>Das geführte erste Spiel nicht starten.</translation>
    </message>
    <message>
        <source>Fill the screen with a machine that visitors cannot leave or harm.</source>
        <translation>Füllt den Bildschirm mit einer Maschine, die Besucher weder verlassen noch beschädigen können.</translation>
    </message>
    <message>
        <source>How long the exhibit waits for a visitor; 90 if not given.</source>
        <translation>Wie lange das Exponat auf Besucher wartet; sonst 90.</translation>
    </message>
    <message>
        <source>give --exhibit or --export-kit, not both</source>
        <translation>entweder --exhibit oder --export-kit, nicht beides</translation>
    </message>
    <message>
        <source>Let the exhibit play sounds; it is muted otherwise.</source>
        <translation>Das Exponat spielt Töne; sonst ist es stumm.</translation>
    </message>
    <message>
        <source>The games that the exhibit&apos;s visitors may pick, with commas; all if not given.</source>
        <translation>Die Spiele, die Besucher des Exponats wählen dürfen, mit Kommas; ohne Angabe alle.</translation>
    </message>
    <message>
        <source>A kit in pure black and white, for a photocopier.</source>
        <translation>Ein Bastelbogen in reinem Schwarz-Weiß, für den Kopierer.</translation>
    </message>
    <message>
        <source>A kit with flat cards only, which needs no matchboxes and no glue.</source>
        <translation>Ein Bastelbogen nur mit flachen Karten, ohne Schachteln und Kleber.</translation>
    </message>
    <message>
        <source>A kit without the teacher&apos;s key.</source>
        <translation>Ein Bastelbogen ohne Lösungsblatt.</translation>
    </message>
    <message>
        <source>--%1 needs --%2</source>
        <translation>--%1 braucht --%2</translation>
    </message>
    <message>
        <source>
The exhibit&apos;s new machine:
%1</source>
        <translation>
Die neue Maschine des Exponats:
%1</translation>
    </message>
    <message>
        <source>this machine has dials, so there are no matchboxes to print</source>
        <translation>diese Maschine hat Regler, also gibt es keine Schachteln zu drucken</translation>
    </message>
</context>
<context>
    <name>Prompts</name>
    <message>
        <source>Cause: %1</source>
        <translation>Ursache: %1</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Alle Dateien</translation>
    </message>
    <message>
        <source>“%1” could not be saved. If there was such a file, it is unchanged.</source>
        <translation>„%1“ konnte nicht gespeichert werden. Falls es die Datei schon gab, ist sie unverändert.</translation>
    </message>
    <message>
        <source>“%1” exists already. Do you want to replace it?</source>
        <translation>„%1“ gibt es schon. Soll die Datei ersetzt werden?</translation>
    </message>
    <message>
        <source>Hexapawn brains</source>
        <translation>Hexapawn-Gehirne</translation>
    </message>
    <message>
        <source>“%1” could not be opened. Nothing has changed.</source>
        <translation>„%1“ konnte nicht geöffnet werden. Nichts wurde geändert.</translation>
    </message>
    <message>
        <source>Hexapawn duels</source>
        <translation>Hexapawn-Duelle</translation>
    </message>
    <message>
        <source>Hexapawn classes</source>
        <translation>Hexapawn-Klassen</translation>
    </message>
    <message>
        <source>Brains, duels, classes and written games</source>
        <translation>Gehirne, Duelle, Klassen und aufgeschriebene Spiele</translation>
    </message>
</context>
<context>
    <name>Question</name>
    <message>
        <source>Which teacher teaches fastest?</source>
        <translation>Bei wem lernt die Maschine am schnellsten?</translation>
    </message>
    <message>
        <source>Punishment or reward: which is faster?</source>
        <translation>Strafe oder Belohnung: Was geht schneller?</translation>
    </message>
    <message>
        <source>Which number of boxes learns fastest?</source>
        <translation>Wie viele Schachteln lernen am schnellsten?</translation>
    </message>
    <message>
        <source>Which game is learned fastest?</source>
        <translation>Welches Spiel lernt sie am schnellsten?</translation>
    </message>
    <message>
        <source>Which machine runs out of beads?</source>
        <translation>Welcher Maschine gehen die Perlen aus?</translation>
    </message>
    <message>
        <source>%1 boxes</source>
        <translation>%1 Schachteln</translation>
    </message>
    <message>
        <source>As Donald Michie&apos;s MENACE began.</source>
        <translation>So begann Donald Michies MENACE.</translation>
    </message>
    <message>
        <source>As a new machine begins here.</source>
        <translation>So beginnt hier eine neue Maschine.</translation>
    </message>
    <message>
        <source>%1 beads for each first move</source>
        <translation>%1 Perlen für jeden ersten Zug</translation>
    </message>
    <message>
        <source>Your own experiment</source>
        <translation>Dein eigenes Experiment</translation>
    </message>
</context>
<context>
    <name>RemarkCaptions</name>
    <message>
        <source>Try the white arrow!</source>
        <translation>Probier den weißen Pfeil!</translation>
    </message>
    <message>
        <source>No win is left, but you can draw.</source>
        <translation>Kein Sieg mehr, aber ein Unentschieden geht.</translation>
    </message>
    <message>
        <source>Hint: %1</source>
        <translation>Tipp: %1</translation>
    </message>
    <message>
        <source>You need luck too: a bead decides.</source>
        <translation>Du brauchst auch Glück: Eine Perle entscheidet.</translation>
    </message>
    <message>
        <source>If you keep following the hints, your chance of winning is %1.</source>
        <translation>Wenn du weiter den Tipps folgst, liegt deine Gewinnchance bei %1.</translation>
    </message>
    <message>
        <source>No hint can help</source>
        <translation>Da hilft kein Tipp</translation>
    </message>
    <message>
        <source>No win is left at all.</source>
        <translation>Es ist gar kein Sieg mehr übrig.</translation>
    </message>
    <message>
        <source>No win is left in this game</source>
        <translation>Hier ist kein Sieg mehr drin</translation>
    </message>
    <message>
        <source>Try a new one!</source>
        <translation>Versuch ein neues!</translation>
    </message>
    <message>
        <source>Hands-on mode</source>
        <translation>Handbetrieb</translation>
    </message>
    <message>
        <source>Move, then find and shake the box yourself.</source>
        <translation>Zieh, dann such und schüttle die Schachtel selbst.</translation>
    </message>
    <message>
        <source>Space does the next chore for you.</source>
        <translation>Die Leertaste erledigt den nächsten Schritt für dich.</translation>
    </message>
    <message>
        <source>That bead has gone</source>
        <translation>Diese Perle ist weg</translation>
    </message>
    <message>
        <source>Take it out of the real box too.</source>
        <translation>Nimm sie auch aus der echten Schachtel.</translation>
    </message>
    <message>
        <source>Not that one</source>
        <translation>Nicht diese</translation>
    </message>
    <message>
        <source>Go in order: box %1 is next.</source>
        <translation>Der Reihe nach: Jetzt kommt Schachtel %1.</translation>
    </message>
    <message>
        <source>A box keeps its only bead. Go back.</source>
        <translation>Die einzige Perle bleibt drin. Geh zurück.</translation>
    </message>
    <message>
        <source>Games imported</source>
        <translation>Spiele importiert</translation>
    </message>
    <message>
        <source>Training is done</source>
        <translation>Das Training ist fertig</translation>
    </message>
    <message>
        <source>Training stopped</source>
        <translation>Training beendet</translation>
    </message>
    <message>
        <source>With hints you are sure to beat me.</source>
        <translation>Mit Tipps schlägst du mich sicher.</translation>
    </message>
    <message>
        <source>Now I have no name.</source>
        <translation>Jetzt habe ich keinen Namen.</translation>
    </message>
    <message>
        <source>Hello, I am %1!</source>
        <translation>Hallo, ich bin %1!</translation>
    </message>
    <message>
        <source>I drew no bead from that box.</source>
        <translation>Aus dieser Schachtel zog ich keine Perle.</translation>
    </message>
    <message>
        <source>I didn&apos;t draw that bead.</source>
        <translation>Diese Perle habe ich nicht gezogen.</translation>
    </message>
    <message>
        <source>I still had a choice after that move.</source>
        <translation>Nach diesem Zug hatte ich noch die Wahl.</translation>
    </message>
    <message>
        <source>I won %1 and lost %2.</source>
        <translation>Ich habe %1 gewonnen und %2 verloren.</translation>
    </message>
    <message>
        <source>I won %1, drew %2 and lost %3.</source>
        <translation>%1 gewonnen, %2 unentschieden, %3 verloren.</translation>
    </message>
    <message>
        <source>Now I am unbeatable!</source>
        <translation>Jetzt bin ich unschlagbar!</translation>
    </message>
    <message>
        <source>Since game %1, no way to beat me is left.</source>
        <translation>Seit Spiel %1 gibt es keinen Weg mehr, mich zu schlagen.</translation>
    </message>
    <message>
        <source>I can never become unbeatable.</source>
        <translation>Ich kann nie unschlagbar werden.</translation>
    </message>
    <message>
        <source>I am unbeatable already.</source>
        <translation>Ich bin schon unschlagbar.</translation>
    </message>
    <message>
        <source>I only beat careless players!</source>
        <translation>Ich schlage nur Unaufmerksame!</translation>
    </message>
    <message>
        <source>An expert still wins %1 of 100.</source>
        <translation>Ein Profi gewinnt noch %1 von 100.</translation>
    </message>
    <message>
        <source>You need luck too: my scores can tie.</source>
        <translation>Du brauchst auch Glück: Züge können punktgleich sein.</translation>
    </message>
    <message>
        <source>Learning is paused, so I learn nothing.</source>
        <translation>Das Lernen pausiert. Ich lerne nichts.</translation>
    </message>
    <message>
        <source>100,000 games! I may never be unbeatable.</source>
        <translation>100.000 Spiele! Vielleicht werde ich nie unschlagbar.</translation>
    </message>
</context>
<context>
    <name>RuleWords</name>
    <message>
        <source>Keep the last bead</source>
        <translation>Letzte Perle behalten</translation>
    </message>
    <message>
        <source>Resign when empty</source>
        <translation>Aufgeben, wenn leer</translation>
    </message>
    <message>
        <source>Reward and punish</source>
        <translation>Belohnen und bestrafen</translation>
    </message>
    <message>
        <source>A loss costs the last bead drawn, but no box is ever emptied.</source>
        <translation>Eine Niederlage kostet die zuletzt gezogene Perle, aber keine Schachtel wird leer.</translation>
    </message>
    <message>
        <source>Gardner&apos;s rule: a loss costs the last bead drawn, and an empty box gives up.</source>
        <translation>Gardners Regel: Eine Niederlage kostet die zuletzt gezogene Perle; wer leer ist, gibt auf.</translation>
    </message>
    <message>
        <source>Every box used gains beads for a win and loses beads for a loss.</source>
        <translation>Jede benutzte Schachtel bekommt Perlen für einen Sieg und verliert welche bei einer Niederlage.</translation>
    </message>
    <message>
        <source>After the game, put the counters back. In every box used, add %1 of the kind drawn if the machine won, or take away %2 if it lost. An empty box resigns.</source>
        <translation>Legt die Plättchen nach dem Spiel zurück. Gebt in jede benutzte Schachtel %1 von der gezogenen Sorte dazu, wenn die Maschine gewonnen hat, oder nehmt %2 weg, wenn sie verloren hat. Bei einer leeren Schachtel gibt sie auf.</translation>
    </message>
    <message>
        <source>If the machine loses, take away the counter of its last move, and put all others back. If it ever opens an empty box, it resigns, which is a loss.</source>
        <translation>Verliert die Maschine, nehmt das Plättchen ihres letzten Zuges weg und legt alle anderen zurück. Öffnet sie einmal eine leere Schachtel, gibt sie auf und hat verloren.</translation>
    </message>
    <message>
        <source>If the machine loses, take away the counter of its last move. If that is the only counter of its box, leave it and go back to the move before. Put all other counters back.</source>
        <translation>Verliert die Maschine, nehmt das Plättchen ihres letzten Zuges weg. Ist es das einzige seiner Schachtel, lasst es dort und geht zum Zug davor zurück. Legt alle anderen Plättchen zurück.</translation>
    </message>
    <message>
        <source>After a draw, add %1.</source>
        <translation>Nach einem Unentschieden gebt %1 dazu.</translation>
    </message>
    <message>
        <source>If the machine loses, cross out the bead of its last move. If it ever needs a card with no bead left, it resigns, which is a loss.</source>
        <translation>Verliert die Maschine, streicht die Perle ihres letzten Zuges durch. Braucht sie eine Karte ohne Perlen, gibt sie auf und hat verloren.</translation>
    </message>
    <message>
        <source>If the machine loses, cross out the bead of its last move. If that is the only bead left on its card, leave it and go back to the move before.</source>
        <translation>Verliert die Maschine, streicht die Perle ihres letzten Zuges durch. Ist es die letzte Perle ihrer Karte, lasst sie stehen und geht zum Zug davor zurück.</translation>
    </message>
    <message>
        <source>Each dial belongs to a clue. A move&apos;s score is the sum of its clues&apos; dials, and the machine plays the highest score.</source>
        <translation>Jeder Regler gehört zu einem Merkmal. Ein Zug bekommt so viele Punkte, wie die Regler seiner Merkmale zusammen zeigen. Die Maschine spielt den Zug mit den meisten Punkten.</translation>
    </message>
    <message>
        <source>After a loss, the clues of the winner&apos;s moves go up by 1, and those of the machine&apos;s own moves go down by 1. A clue that all moves on offer had does not count.</source>
        <translation>Nach einer Niederlage steigen die Merkmale der Züge des Siegers um 1, und die der eigenen Züge sinken um 1. Ein Merkmal, das alle möglichen Züge hatten, zählt nicht.</translation>
    </message>
</context>
<context>
    <name>SceneCaptions</name>
    <message>
        <source>Try the white arrow!</source>
        <translation>Probier den weißen Pfeil!</translation>
    </message>
    <message>
        <source>Follow the white arrow to win!</source>
        <translation>Folge dem weißen Pfeil zum Sieg!</translation>
    </message>
    <message>
        <source>Hint: %1</source>
        <translation>Tipp: %1</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>Du gewinnst!</translation>
    </message>
    <message>
        <source>Before game %1</source>
        <translation>Vor Spiel %1</translation>
    </message>
    <message>
        <source>Your move.</source>
        <translation>Du bist dran.</translation>
    </message>
    <message>
        <source>Crossed out: %1. Better: %2.</source>
        <translation>Durchgestrichen: %1. Besser: %2.</translation>
    </message>
    <message>
        <source>Only one move is left.</source>
        <translation>Es bleibt nur ein Zug.</translation>
    </message>
    <message>
        <source>Which one looks just like the board?</source>
        <translation>Welche sieht genau aus wie das Brett?</translation>
    </message>
    <message>
        <source>Shake box %1</source>
        <translation>Schüttle Schachtel %1</translation>
    </message>
    <message>
        <source>Click it, or the bead that really came out.</source>
        <translation>Klick sie an, oder die wirklich gezogene Perle.</translation>
    </message>
    <message>
        <source>A number key picks that bead of the box.</source>
        <translation>Eine Zifferntaste wählt diese Perle der Schachtel.</translation>
    </message>
    <message>
        <source>Which bead is to blame? Click it.</source>
        <translation>Welche Perle ist schuld? Klicke darauf.</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>Unentschieden</translation>
    </message>
    <message>
        <source>No more games</source>
        <translation>Keine Spiele mehr</translation>
    </message>
    <message>
        <source>100,000 is the limit. Reset the brain.</source>
        <translation>100.000 ist die Grenze. Setze das Gehirn zurück.</translation>
    </message>
    <message>
        <source>Perfect play beats its side.</source>
        <translation>Perfektes Spiel schlägt ihre Seite.</translation>
    </message>
    <message>
        <source>It has thrown away a winning bead that it needs.</source>
        <translation>Sie hat eine Gewinnperle weggeworfen, die sie braucht.</translation>
    </message>
    <message>
        <source>This rule takes no bead away.</source>
        <translation>Diese Regel nimmt keine Perle weg.</translation>
    </message>
    <message>
        <source>Oops, another bead!</source>
        <translation>Hoppla, eine andere Perle!</translation>
    </message>
    <message>
        <source>I learn nothing when I win. Shake again?</source>
        <translation>Beim Gewinnen lerne ich nichts. Neu schütteln?</translation>
    </message>
    <message>
        <source>Help me find my box!</source>
        <translation>Hilf mir suchen!</translation>
    </message>
    <message>
        <source>Which one looks like this?</source>
        <translation>Welche Schachtel sieht so aus?</translation>
    </message>
    <message>
        <source>Space finds the box for you.</source>
        <translation>Die Leertaste findet die Schachtel für dich.</translation>
    </message>
    <message>
        <source>A bead came out!</source>
        <translation>Da ist eine Perle!</translation>
    </message>
    <message>
        <source>That bead made me lose. Click it!</source>
        <translation>Diese Perle war schuld. Klick sie an!</translation>
    </message>
    <message>
        <source>All my beads lost. Click the first one.</source>
        <translation>Alle meine Perlen verloren. Klick die erste an.</translation>
    </message>
    <message>
        <source>I will draw those beads less often.</source>
        <translation>Diese Perlen ziehe ich nun seltener.</translation>
    </message>
    <message>
        <source>Keep teaching me!</source>
        <translation>Bring mir mehr bei!</translation>
    </message>
    <message>
        <source>I can&apos;t make that mistake again.</source>
        <translation>Diesen Fehler mache ich nie wieder.</translation>
    </message>
    <message>
        <source>Every win cuts down flags!</source>
        <translation>Jeder Sieg holt Fahnen herunter!</translation>
    </message>
    <message>
        <source>I am practising!</source>
        <translation>Ich übe!</translation>
    </message>
    <message>
        <source>A computer plays in your place.</source>
        <translation>Ein Computer spielt für dich.</translation>
    </message>
    <message>
        <source>My boxes are as they were then.</source>
        <translation>Meine Schachteln sind so wie damals.</translation>
    </message>
    <message>
        <source>Follow the white arrow!</source>
        <translation>Folge dem weißen Pfeil!</translation>
    </message>
    <message>
        <source>It leads to your flag.</source>
        <translation>Er führt zu deiner Fahne.</translation>
    </message>
    <message>
        <source>No flag lies this way.</source>
        <translation>Hier geht es zu keiner Fahne.</translation>
    </message>
    <message>
        <source>Play on, or start again.</source>
        <translation>Spiel weiter oder fang neu an.</translation>
    </message>
    <message>
        <source>I can&apos;t lose any more. Try me!</source>
        <translation>Ich verliere nie mehr. Versuch es!</translation>
    </message>
    <message>
        <source>You can still beat me.</source>
        <translation>Du kannst mich noch schlagen.</translation>
    </message>
    <message>
        <source>Shall we hunt a flag?</source>
        <translation>Jagen wir eine Fahne?</translation>
    </message>
    <message>
        <source>The crossed-out first moves can&apos;t beat me now.</source>
        <translation>Die durchgestrichenen Züge schlagen mich nicht mehr.</translation>
    </message>
    <message>
        <source>I need no box.</source>
        <translation>Ich brauche keine Schachtel.</translation>
    </message>
    <message>
        <source>I can&apos;t think. I let a bead choose!</source>
        <translation>Ich kann nicht denken. Eine Perle entscheidet!</translation>
    </message>
    <message>
        <source>Find my box!</source>
        <translation>Finde meine Schachtel!</translation>
    </message>
    <message>
        <source>Reward me!</source>
        <translation>Belohne mich!</translation>
    </message>
    <message>
        <source>Click each bead that I drew, first to last.</source>
        <translation>Klick meine gezogenen Perlen der Reihe nach an.</translation>
    </message>
    <message>
        <source>I win!</source>
        <translation>Ich gewinne!</translation>
    </message>
    <message>
        <source>I lose!</source>
        <translation>Ich verliere!</translation>
    </message>
    <message>
        <source>Hooray, your first win!</source>
        <translation>Hurra, dein erster Sieg!</translation>
    </message>
    <message>
        <source>Now I am unbeatable!</source>
        <translation>Jetzt bin ich unschlagbar!</translation>
    </message>
    <message>
        <source>You taught me. Thank you!</source>
        <translation>Du hast es mir beigebracht. Danke!</translation>
    </message>
    <message>
        <source>Just luck! Shall we hunt a flag?</source>
        <translation>Nur Glück! Jagen wir eine Fahne?</translation>
    </message>
    <message>
        <source>Shall we hunt a flag together?</source>
        <translation>Jagen wir zusammen eine Fahne?</translation>
    </message>
    <message>
        <source>A gamble: I may miss my own win.</source>
        <translation>Ein Wagnis: Vielleicht verpasse ich meinen Sieg.</translation>
    </message>
    <message>
        <source>My first boxes are empty. Reset my brain.</source>
        <translation>Meine ersten Schachteln sind leer. Setze mich zurück.</translation>
    </message>
    <message>
        <source>The bead for your flag: %1.</source>
        <translation>Die Perle für deine Fahne: %1.</translation>
    </message>
    <message>
        <source>To win:</source>
        <translation>So gewinnst du:</translation>
    </message>
    <message>
        <source>That bead made me lose. Touch it!</source>
        <translation>Diese Perle war schuld. Tippe sie an!</translation>
    </message>
    <message>
        <source>All my beads lost. Touch the first one.</source>
        <translation>Alle meine Perlen verloren. Tippe die erste an.</translation>
    </message>
    <message>
        <source>No win is left, but you can draw.</source>
        <translation>Kein Sieg mehr, aber ein Unentschieden geht.</translation>
    </message>
    <message>
        <source>My dials are as they were then.</source>
        <translation>Meine Regler stehen so wie damals.</translation>
    </message>
</context>
<context>
    <name>SeriesNames</name>
    <message>
        <source>Michie&apos;s numbers</source>
        <translation>Michies Zahlen</translation>
    </message>
</context>
<context>
    <name>Sheet</name>
    <message>
        <source>a win for the player</source>
        <translation>Sieg des Menschen</translation>
    </message>
    <message>
        <source>a draw</source>
        <translation>Unentschieden</translation>
    </message>
    <message>
        <source>a win for the machine</source>
        <translation>Sieg der Maschine</translation>
    </message>
    <message>
        <source>the result is given as %1, but the moves end in %2.</source>
        <translation>als Ergebnis steht da „%1“, aber die Züge enden mit „%2“.</translation>
    </message>
    <message>
        <source>there are more than %L1 games and headings; the limit is 100,000 games</source>
        <translation>es sind mehr als %L1 Spiele und Überschriften; die Grenze liegt bei 100.000 Spielen</translation>
    </message>
    <message>
        <source># makes this game a comment; take the # away to learn it.</source>
        <translation># macht dieses Spiel zum Kommentar; ohne # wird es gelernt.</translation>
    </message>
    <message>
        <source>%1 (columns not read: %2)</source>
        <translation>%1 (nicht gelesene Spalten: %2)</translation>
    </message>
    <message>
        <source>The winner is no side, so it is not checked.</source>
        <translation>Der Sieger ist keine Seite und wird daher nicht geprüft.</translation>
    </message>
    <message>
        <source>A number, square or side beside the moves is not read; check the game.</source>
        <translation>Eine Zahl, ein Feld oder eine Seite neben den Zügen wird nicht gelesen; bitte das Spiel prüfen.</translation>
    </message>
</context>
<context>
    <name>SideNames</name>
    <message>
        <source>name the side before every move, or only before the first.</source>
        <translation>nenne die Seite vor jedem Zug oder nur vor dem ersten.</translation>
    </message>
    <message>
        <source>turn %1 is given to %2, but it is the other side&apos;s turn.</source>
        <translation>bei Zug %1 steht %2, aber die andere Seite ist am Zug.</translation>
    </message>
    <message>
        <source>%1 starts here, but in this machine&apos;s games %2 starts.</source>
        <translation>hier beginnt %1, aber in den Spielen dieser Maschine beginnt %2.</translation>
    </message>
    <message>
        <source>the machine starts here, but this machine moves second.</source>
        <translation>hier beginnt die Maschine, aber diese Maschine zieht als Zweite.</translation>
    </message>
    <message>
        <source>the player starts here, but this machine moves first.</source>
        <translation>hier beginnt der Mensch, aber diese Maschine zieht als Erste.</translation>
    </message>
</context>
<context>
    <name>StoryPictures</name>
    <message>
        <source>You win</source>
        <translation>Du gewinnst</translation>
    </message>
    <message>
        <source>That bead goes</source>
        <translation>Die Perle kommt weg</translation>
    </message>
    <message>
        <source>Boxes shrink</source>
        <translation>Schachteln schrumpfen</translation>
    </message>
    <message>
        <source>It picks a bead</source>
        <translation>Sie zieht eine Perle</translation>
    </message>
    <message>
        <source>If you win, its beads go</source>
        <translation>Gewinnst du, kommen Perlen weg</translation>
    </message>
    <message>
        <source>If it wins, it gets more</source>
        <translation>Gewinnt sie, kommen welche dazu</translation>
    </message>
    <message>
        <source>Dials score each move</source>
        <translation>Regler bewerten Züge</translation>
    </message>
    <message>
        <source>Its dials turn</source>
        <translation>Ihre Regler drehen sich</translation>
    </message>
</context>
<context>
    <name>StrictJson</name>
    <message>
        <source>line %1, column %2</source>
        <translation>Zeile %1, Spalte %2</translation>
    </message>
    <message>
        <source>%1 stands twice</source>
        <translation>%1 steht zweimal da</translation>
    </message>
    <message>
        <source>the file is cut short</source>
        <translation>die Datei ist abgeschnitten</translation>
    </message>
    <message>
        <source>this is not valid JSON (%1)</source>
        <translation>das ist kein gültiges JSON (%1)</translation>
    </message>
    <message>
        <source>this entry is missing</source>
        <translation>dieser Eintrag fehlt</translation>
    </message>
    <message>
        <source>%1 is not %2</source>
        <translation>statt %1 muss hier %2 stehen</translation>
    </message>
    <message>
        <source>an object in braces</source>
        <translation>ein Objekt in geschweiften Klammern</translation>
    </message>
    <message>
        <source>a list in brackets</source>
        <translation>eine Liste in eckigen Klammern</translation>
    </message>
    <message>
        <source>a text in quotes</source>
        <translation>ein Text in Anführungszeichen</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>eine ganze Zahl von %1 bis %2</translation>
    </message>
    <message>
        <source>the brackets are nested more than %1 deep</source>
        <translation>die Klammern sind tiefer als %1 Ebenen verschachtelt</translation>
    </message>
    <message>
        <source>the file has more than %L1 entries, which no brain needs; the limit is 100,000 games</source>
        <translation>die Datei hat mehr als %L1 Einträge, so viele braucht kein Gehirn; die Grenze sind 100.000 Spiele</translation>
    </message>
</context>
<context>
    <name>StudyCharts</name>
    <message>
        <source>Wins against random play, after %1</source>
        <translation>%1 geübt: Siege gegen den Zufall</translation>
    </message>
</context>
<context>
    <name>TeachersKey</name>
    <message>
        <source>The teacher&apos;s key</source>
        <translation>Lösungsblatt</translation>
    </message>
    <message numerus="yes">
        <source>The %Ln losing bead(s)</source>
        <translation>
            <numerusform>Die %Ln Perle, die verliert</numerusform>
            <numerusform>Die %Ln Perlen, die verlieren</numerusform>
        </translation>
    </message>
    <message>
        <source>After these, a perfect player wins. They should grow rare.</source>
        <translation>Nach diesen gewinnt ein perfekter Gegner. Sie sollten selten werden.</translation>
    </message>
    <message>
        <source>After these, a perfect player wins. A group that has taken out any other bead has made a slip.</source>
        <translation>Nach diesen gewinnt ein perfekter Gegner. Wer eine andere Perle entfernt hat, hat sich vertan.</translation>
    </message>
    <message>
        <source>This machine is never finished: perfect play beats its side.</source>
        <translation>Diese Maschine wird nie fertig: Perfektes Spiel schlägt ihre Seite.</translation>
    </message>
    <message>
        <source>The finished machine: %1 boxes with %2</source>
        <translation>Die fertige Maschine: %1 Schachteln, %2</translation>
    </message>
    <message>
        <source>It is unbeatable when these boxes hold just these beads. No game reaches the other boxes then, so their beads do not matter.</source>
        <translation>Sie ist unschlagbar, wenn in diesen Schachteln genau diese Perlen liegen. Die anderen Schachteln erreicht dann kein Spiel mehr.</translation>
    </message>
</context>
<context>
    <name>Text</name>
    <message>
        <source>the file holds more than 16 MiB of text, which is the limit</source>
        <translation>die Datei enthält mehr als 16 MiB Text; das ist die Grenze</translation>
    </message>
    <message>
        <source>this is another kind of file: it does not hold plain text</source>
        <translation>das ist eine andere Art von Datei: sie enthält keinen reinen Text</translation>
    </message>
    <message>
        <source>this is a spreadsheet&apos;s own kind of file. Copy its cells and paste them, or save it as CSV UTF-8</source>
        <translation>das ist eine Datei der Tabellenkalkulation. Kopiere die Zellen und füge sie ein, oder speichere sie als CSV UTF-8</translation>
    </message>
</context>
<context>
    <name>TooManyBoxes</name>
    <message>
        <source>%1 boxes become %2, and those for chess would bury the planets.</source>
        <translation>Aus %1 Schachteln werden %2. Die für Schach würden die Planeten unter sich begraben.</translation>
    </message>
    <message>
        <source>Chess is an estimate: its boxes would make a ball %1 times as wide as the orbit of Neptune.</source>
        <translation>Die Zahl für Schach ist geschätzt: Die Schachteln ergäben eine Kugel, %1-mal so breit wie die Bahn des Neptun.</translation>
    </message>
    <message>
        <source>Chess</source>
        <translation>Schach</translation>
    </message>
    <message>
        <source>a number with %1 digits</source>
        <translation>eine Zahl mit %1 Stellen</translation>
    </message>
    <message>
        <source>%1 boxes</source>
        <translation>%1 Schachteln</translation>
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
        <translation>Hintergrund</translation>
    </message>
    <message>
        <source>Worksheet, about age 8</source>
        <translation>Arbeitsblatt, etwa 8 Jahre</translation>
    </message>
    <message>
        <source>Worksheet, about age 13</source>
        <translation>Arbeitsblatt, etwa 13 Jahre</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Lösungen</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>Name:</translation>
    </message>
    <message>
        <source>plan</source>
        <extracomment>Parts of files&apos; names.</extracomment>
        <translation>plan</translation>
    </message>
    <message>
        <source>background</source>
        <translation>hintergrund</translation>
    </message>
    <message>
        <source>worksheet-8</source>
        <translation>arbeitsblatt-8</translation>
    </message>
    <message>
        <source>worksheet-13</source>
        <translation>arbeitsblatt-13</translation>
    </message>
    <message>
        <source>exit-questions</source>
        <translation>abschlussfragen</translation>
    </message>
    <message>
        <source>key</source>
        <translation>loesungen</translation>
    </message>
    <message>
        <source>lesson-%1-%2</source>
        <translation>stunde-%1-%2</translation>
    </message>
    <message>
        <source>Under Game &gt; Lessons about AI, one click sets the program up for each step.</source>
        <translation>Unter Spiel &gt; Unterricht zu KI richtet ein Klick das Programm für jeden Schritt ein.</translation>
    </message>
    <message>
        <source>In class</source>
        <translation>Im Unterricht</translation>
    </message>
    <message>
        <source>On the screen: %1</source>
        <translation>Am Bildschirm: %1</translation>
    </message>
</context>
<context>
    <name>WallPainter</name>
    <message>
        <source>never used</source>
        <translation>nie benutzt</translation>
    </message>
    <message>
        <source>still guessing</source>
        <translation>rät noch</translation>
    </message>
    <message>
        <source>leaning to one move</source>
        <translation>neigt zu einem Zug</translation>
    </message>
    <message>
        <source>fairly sure</source>
        <translation>ziemlich sicher</translation>
    </message>
    <message>
        <source>sure of its move</source>
        <translation>ist sich sicher</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>leer</translation>
    </message>
    <message>
        <source>My %1 matchboxes turn green as they learn.</source>
        <translation>Meine %1 Schachteln werden beim Lernen grün.</translation>
    </message>
</context>
<context>
    <name>WorkingCopy</name>
    <message>
        <source>Your work from last time could not be opened: %1
The file is set aside, unchanged, as %2</source>
        <translation>Deine Arbeit vom letzten Mal konnte nicht geöffnet werden: %1
Die Datei liegt unverändert unter %2</translation>
    </message>
    <message>
        <source>Your work from last time could not be opened: %1
File &gt; Recover has the file, unchanged.</source>
        <translation>Deine Arbeit vom letzten Mal ließ sich nicht öffnen: %1
Die Datei liegt unverändert unter Datei &gt; Wiederherstellen.</translation>
    </message>
</context>
<context>
    <name>Worksheets</name>
    <message>
        <source>Predict</source>
        <translation>Vermute</translation>
    </message>
    <message>
        <source>Try</source>
        <translation>Probiere</translation>
    </message>
    <message>
        <source>Explain</source>
        <translation>Erkläre</translation>
    </message>
    <message>
        <source>The machine (Black) lost this game. Cross out the bead that must go from its box.</source>
        <translation>Die Maschine (Schwarz) hat dieses Spiel verloren. Streiche die Perle durch, die aus ihrer Schachtel muss.</translation>
    </message>
    <message>
        <source>Out of box %1 goes %2.</source>
        <translation>Aus Schachtel %1 geht %2.</translation>
    </message>
    <message>
        <source>Play five games against a new machine. After each, write who won and how many flags are left.</source>
        <translation>Spiele fünfmal gegen eine neue Maschine. Notiere jedes Mal, wer gewonnen hat und wie viele Fahnen übrig sind.</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>Sieger</translation>
    </message>
    <message>
        <source>Flags left</source>
        <translation>Fahnen übrig</translation>
    </message>
    <message>
        <source>A new machine has %1 flags. The number falls only after a game that the pupil wins.</source>
        <translation>Eine neue Maschine hat %1 Fahnen. Die Zahl sinkt nur, wenn das Kind gewinnt.</translation>
    </message>
    <message>
        <source>A new machine shakes this box. Circle every arrow that it might play.</source>
        <translation>Eine neue Maschine schüttelt diese Schachtel. Kreise jeden Pfeil ein, den sie spielen könnte.</translation>
    </message>
    <message>
        <source>All %1 arrows. A new machine knows nothing, and each bead is equally likely.</source>
        <translation>Alle %1 Pfeile. Eine neue Maschine weiß nichts, und jede Perle ist gleich wahrscheinlich.</translation>
    </message>
    <message>
        <source>Finish the sentence: The machine gets better because …</source>
        <translation>Ergänze den Satz: Die Maschine wird besser, weil …</translation>
    </message>
    <message>
        <source>… a bead that made it lose is taken away, so it cannot make that move again.</source>
        <translation>… eine Perle wegkommt, mit der sie verloren hat. So kann sie diesen Zug nicht mehr machen.</translation>
    </message>
    <message>
        <source>Against perfect play, %1 beads of this box lose. What is the chance that the machine picks one of them? And after one of them has gone?</source>
        <translation>Gegen perfektes Spiel verlieren %1 Perlen dieser Schachtel. Wie wahrscheinlich zieht die Maschine eine davon? Und wenn eine davon weg ist?</translation>
    </message>
    <message>
        <source>%1 in %2, and then %3 in %4.</source>
        <translation>%1 von %2, danach %3 von %4.</translation>
    </message>
    <message>
        <source>A new machine has %1 beads. About how many must go before nobody can beat it?</source>
        <translation>Eine neue Maschine hat %1 Perlen. Wie viele müssen etwa weg, bis niemand sie mehr schlagen kann?</translation>
    </message>
    <message>
        <source>About %1, the mean of %2 machines that a coach taught.</source>
        <translation>Etwa %1: der Mittelwert von %2 Maschinen, die beim Trainer gelernt haben.</translation>
    </message>
    <message>
        <source>Who teaches the machine faster, a strong player or a weak one? Why?</source>
        <translation>Bei wem lernt die Maschine schneller, bei starken oder bei schwachen Gegnern? Warum?</translation>
    </message>
    <message>
        <source>A strong one, since only losses teach. Half of all machines are unbeatable after %1 against the coach, and after %2 against random play.</source>
        <translation>Bei starken, denn sie lernt nur aus Niederlagen. Der Hälfte aller Maschinen reichen gegen den Trainer %1, um unschlagbar zu werden, gegen den Zufallsspieler %2.</translation>
    </message>
    <message>
        <source>An unbeatable machine can still have losing beads in some boxes. How can that be?</source>
        <translation>Eine unschlagbare Maschine kann in manchen Schachteln noch Verlustperlen haben. Wie kann das sein?</translation>
    </message>
    <message>
        <source>No game reaches those boxes any more, because the beads that led there have gone.</source>
        <translation>Kein Spiel erreicht diese Schachteln mehr, denn die Perlen, die dorthin führten, sind weg.</translation>
    </message>
    <message>
        <source>The boxes of a machine on the side that can win: %1.</source>
        <translation>%1. Gezählt sind die Schachteln der Seite, die gewinnen kann.</translation>
    </message>
    <message>
        <source>Which game needs the fewest boxes, and which the most? Number them from 1 to 4.</source>
        <translation>Welches Spiel braucht die wenigsten Schachteln, welches die meisten? Nummeriere von 1 bis 4.</translation>
    </message>
    <message>
        <source>Invent a game on the screen. Draw its pawns and rocks here, and fill in the table.</source>
        <translation>Erfinde am Bildschirm ein Spiel. Zeichne hier seine Bauern und Felsen ein und fülle die Tabelle aus.</translation>
    </message>
    <message>
        <source>Name of my game</source>
        <translation>Name meines Spiels</translation>
    </message>
    <message>
        <source>Boxes</source>
        <translation>Schachteln</translation>
    </message>
    <message>
        <source>Who can always win?</source>
        <translation>Wer kann immer gewinnen?</translation>
    </message>
    <message>
        <source>The page gives the boxes and the winner of each game.</source>
        <translation>Der Bildschirm zeigt zu jedem Spiel die Schachteln und den Sieger.</translation>
    </message>
    <message>
        <source>What made your heap of boxes grow? What made it shrink?</source>
        <translation>Wodurch ist dein Schachtelhaufen gewachsen? Wodurch ist er geschrumpft?</translation>
    </message>
    <message>
        <source>More squares, pawns or ways to move make more positions. Rocks and fewer pawns usually make fewer.</source>
        <translation>Mehr Felder, Bauern oder Zugarten ergeben mehr Stellungen, Felsen und weniger Bauern meist weniger.</translation>
    </message>
    <message>
        <source>Game A needs %1 boxes. Guess the others, and then check on the screen.</source>
        <translation>Spiel A braucht %1 Schachteln. Schätze die anderen und prüfe es dann am Bildschirm.</translation>
    </message>
    <message>
        <source>Invent a game by changing one thing at a time. Guess before you look.</source>
        <translation>Erfinde ein Spiel, indem du immer nur eine Sache änderst. Schätze, bevor du nachsiehst.</translation>
    </message>
    <message>
        <source>What I changed</source>
        <translation>Meine Änderung</translation>
    </message>
    <message>
        <source>My guess</source>
        <translation>Meine Schätzung</translation>
    </message>
    <message>
        <source>Why does one more row or column add so many boxes?</source>
        <translation>Warum kommen mit einer weiteren Reihe oder Spalte so viele Schachteln dazu?</translation>
    </message>
    <message>
        <source>Each new place for a pawn combines with the places of all the others, so positions multiply.</source>
        <translation>Jeder neue Platz eines Bauern lässt sich mit den Plätzen aller anderen kombinieren. So vervielfachen sich die Stellungen.</translation>
    </message>
    <message>
        <source>Nobody knows how to play your new game well. Why can the machine learn it all the same?</source>
        <translation>Niemand weiß, wie man dein neues Spiel gut spielt. Warum kann die Maschine es trotzdem lernen?</translation>
    </message>
    <message>
        <source>It needs only the legal moves, and to be told when it has lost.</source>
        <translation>Sie muss nur die erlaubten Züge kennen und erfahren, wann sie verloren hat.</translation>
    </message>
    <message>
        <source>Score: ______</source>
        <translation>Punkte: ______</translation>
    </message>
    <message>
        <source>Add up the dials for each of Black&apos;s moves. Circle the move that the machine plays.</source>
        <translation>Zähle für jeden Zug von Schwarz die Regler zusammen. Kreise den Zug ein, den die Maschine spielt.</translation>
    </message>
    <message>
        <source>From left to right: %1. The machine plays the move with %2.</source>
        <translation>Von links nach rechts: %1. Die Maschine spielt den Zug mit %2.</translation>
    </message>
    <message>
        <source>Start with all dials at 0. Turn one up to +1, write how many ways are left to beat the robot, and turn it back. Which dial helps most?</source>
        <translation>Stelle alle Regler auf 0. Drehe einen auf +1, notiere, wie viele Wege bleiben, den Roboter zu schlagen, und drehe ihn zurück. Welcher Regler hilft am meisten?</translation>
    </message>
    <message>
        <source>Ways left, of %1: %2. The smallest number helps most.</source>
        <translation>Übrige Wege (von %1): %2. Die kleinste Zahl hilft am meisten.</translation>
    </message>
    <message>
        <source>Ways left on 3×3: __________   On 4×4: __________</source>
        <translation>Übrige Wege auf 3×3: __________   Auf 4×4: __________</translation>
    </message>
    <message>
        <source>Start with all dials at 0. Set them so that few ways are left to beat the robot, and write your numbers. Then click 4×4 under the dials, where you play Black.</source>
        <translation>Beginne mit allen Reglern auf 0. Stelle sie so ein, dass wenige Wege bleiben, den Roboter zu schlagen, und notiere deine Zahlen. Klicke dann unter den Reglern auf 4×4. Dort hast du Schwarz.</translation>
    </message>
    <message>
        <source>For example %1, and the rest at 0. Ways left: %2 on 3×3, and %3 on 4×4, where new dials have %4. Good, but not perfect.</source>
        <translation>Beispiel: %1, der Rest auf 0. Übrige Wege: %2 auf 3×3 und %3 auf 4×4, wo neue Regler %4 lassen. Gut, aber nicht perfekt.</translation>
    </message>
    <message>
        <source>Which robot would you build for a big game: boxes or dials? Why?</source>
        <translation>Welchen Roboter würdest du für ein großes Spiel bauen: mit Schachteln oder mit Reglern? Warum?</translation>
    </message>
    <message>
        <source>Dials. A big game has too many positions for boxes, and dials also work in new positions.</source>
        <translation>Mit Reglern. Ein großes Spiel hat zu viele Stellungen für Schachteln, und Regler helfen auch in neuen Stellungen.</translation>
    </message>
    <message>
        <source>The dials store no position. Why can they play well on a board that they never saw?</source>
        <translation>Die Regler speichern keine Stellung. Warum können sie auf einem Brett gut spielen, das sie nie gesehen haben?</translation>
    </message>
    <message>
        <source>The same clues come up on every board, so what was learned about a clue carries over.</source>
        <translation>Auf jedem Brett kommen dieselben Merkmale vor, also lässt sich das Gelernte übertragen.</translation>
    </message>
    <message>
        <source>Name one way in which a chatbot is like the dials, and one way in which it is not.</source>
        <translation>Nenne eine Gemeinsamkeit und einen Unterschied zwischen einem Chatbot und den Reglern.</translation>
    </message>
    <message>
        <source>Like: it keeps numbers, generalises, and can be wrong. Unlike: it has billions of them, found its own clues, and was trained before you use it.</source>
        <translation>Gemeinsam: Er speichert Zahlen, verallgemeinert und kann irren. Anders: Er hat Milliarden Zahlen, fand seine Merkmale selbst und wurde vor der Nutzung trainiert.</translation>
    </message>
</context>
<context>
    <name>WrittenGame</name>
    <message>
        <source>the machine cannot play %1, because that bead is gone from box %2.</source>
        <translation>die Maschine kann %1 nicht spielen, weil diese Perle nicht mehr in Schachtel %2 ist.</translation>
    </message>
    <message>
        <source>the machine cannot resign, because box %1 is not empty.</source>
        <translation>die Maschine kann nicht aufgeben, weil Schachtel %1 nicht leer ist.</translation>
    </message>
    <message>
        <source>the game is unfinished: turn %1 is missing.</source>
        <translation>das Spiel ist nicht zu Ende: Zug %1 fehlt.</translation>
    </message>
    <message>
        <source>the machine cannot resign, because its last move needs no box.</source>
        <translation>die Maschine kann nicht aufgeben, denn ihr letzter Zug braucht keine Schachtel.</translation>
    </message>
    <message>
        <source>the machine cannot play %1, because its dials give another move a higher score.</source>
        <translation>die Maschine kann %1 nicht spielen, weil ihre Regler einem anderen Zug mehr Punkte geben.</translation>
    </message>
    <message>
        <source>a machine with dials never resigns.</source>
        <translation>eine Maschine mit Reglern gibt nie auf.</translation>
    </message>
</context>
<context>
    <name>hexapawn::ActionStates</name>
    <message>
        <source>Reset &amp;both brains</source>
        <translation>Beide &amp;Gehirne zurücksetzen</translation>
    </message>
    <message>
        <source>Reset &amp;brain</source>
        <translation>&amp;Gehirn zurücksetzen</translation>
    </message>
    <message>
        <source>&amp;New class</source>
        <translation>&amp;Neue Klasse</translation>
    </message>
    <message>
        <source>Show the b&amp;oxes</source>
        <translation>Schachteln &amp;zeigen</translation>
    </message>
    <message>
        <source>Show the ma&amp;p</source>
        <translation>Karte &amp;zeigen</translation>
    </message>
    <message>
        <source>Boxes</source>
        <translation>Schachteln</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Karte</translation>
    </message>
    <message>
        <source>Sh&amp;ow the dials</source>
        <translation>Regler &amp;zeigen</translation>
    </message>
    <message>
        <source>Dials</source>
        <translation>Regler</translation>
    </message>
    <message>
        <source>&amp;Dials as PNG…</source>
        <translation>&amp;Regler als PNG …</translation>
    </message>
    <message>
        <source>&amp;Boxes as PNG…</source>
        <translation>S&amp;chachteln als PNG …</translation>
    </message>
</context>
<context>
    <name>hexapawn::AutoSave</name>
    <message>
        <source>Your games are not being kept in %1, because %2. Use File &gt; Save to keep them elsewhere.</source>
        <translation>Deine Spiele werden nicht in %1 aufbewahrt: %2. Mit Datei &gt; Speichern sicherst du sie woanders.</translation>
    </message>
    <message>
        <source>The duel is not being kept in %1, because %2. Save the duel to keep it elsewhere.</source>
        <translation>Das Duell wird nicht in %1 aufbewahrt: %2. Speichere das Duell an einem anderen Ort.</translation>
    </message>
    <message>
        <source>The class is not being kept in %1, because %2. Save the class to keep it elsewhere.</source>
        <translation>Die Klasse wird nicht in %1 aufbewahrt: %2. Speichere die Klasse an einem anderen Ort.</translation>
    </message>
</context>
<context>
    <name>hexapawn::Banner</name>
    <message>
        <source>Teach a machine made of matchboxes</source>
        <translation>Trainiere eine Maschine aus Schachteln</translation>
    </message>
    <message>
        <source>How to win: %1</source>
        <translation>So gewinnst du: %1</translation>
    </message>
    <message>
        <source>You just taught me something!</source>
        <translation>Du hast mir etwas beigebracht!</translation>
    </message>
    <message>
        <source>Teach a machine made of dials</source>
        <translation>Trainiere eine Maschine aus Reglern</translation>
    </message>
    <message>
        <source>A few dials serve all positions, as in Arthur Samuel&apos;s draughts program of 1959.</source>
        <translation>Wenige Regler reichen für alle Stellungen, wie in Arthur Samuels Dameprogramm von 1959.</translation>
    </message>
</context>
<context>
    <name>hexapawn::Bar</name>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
</context>
<context>
    <name>hexapawn::BoardView</name>
    <message>
        <source>Board</source>
        <translation>Brett</translation>
    </message>
    <message>
        <source>Unbeatable!</source>
        <translation>Unschlagbar!</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>Du gewinnst!</translation>
    </message>
</context>
<context>
    <name>hexapawn::BoxInspector</name>
    <message>
        <source>Mark winning and losing beads</source>
        <translation>Gewinn- und Verlustperlen markieren</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Show its twin</source>
        <translation>Zwilling zeigen</translation>
    </message>
    <message>
        <source>%1, %2: %3</source>
        <translation>%1, %2: %3</translation>
    </message>
    <message>
        <source>Show that game</source>
        <translation>Spiel zeigen</translation>
    </message>
    <message>
        <source>Inside box %1</source>
        <translation>In Schachtel %1</translation>
    </message>
    <message>
        <source>It never needs this box now: the beads that led here are gone.</source>
        <translation>Diese Schachtel braucht sie nie mehr: Die Perlen, die hierher führten, sind weg.</translation>
    </message>
</context>
<context>
    <name>hexapawn::BoxPanel</name>
    <message>
        <source>All boxes</source>
        <translation>Alle Schachteln</translation>
    </message>
</context>
<context>
    <name>hexapawn::BoxShelf</name>
    <message>
        <source>Matchboxes</source>
        <translation>Streichholzschachteln</translation>
    </message>
    <message>
        <source>Box %1, turn %2, %3</source>
        <translation>Schachtel %1, Zug %2, %3</translation>
    </message>
    <message>
        <source>taken away</source>
        <translation>weggenommen</translation>
    </message>
    <message>
        <source>Drawn in this game.</source>
        <translation>In diesem Spiel gezogen.</translation>
    </message>
    <message>
        <source>No box has been used yet.</source>
        <translation>Noch wurde keine Schachtel benutzt.</translation>
    </message>
    <message>
        <source>No box has changed yet.</source>
        <translation>Noch hat sich keine Schachtel verändert.</translation>
    </message>
    <message>
        <source>shut</source>
        <translation>geschlossen</translation>
    </message>
    <message>
        <source>In this game</source>
        <translation>In diesem Spiel</translation>
    </message>
</context>
<context>
    <name>hexapawn::BuntingView</name>
    <message>
        <source>Game %1, learning paused</source>
        <translation>Spiel %1, Lernen pausiert</translation>
    </message>
    <message>
        <source>Game %1</source>
        <translation>Spiel %1</translation>
    </message>
    <message>
        <source>Hunt flag %1</source>
        <translation>Fahne %1 jagen</translation>
    </message>
    <message>
        <source>Learning paused</source>
        <translation>Lernpause</translation>
    </message>
</context>
<context>
    <name>hexapawn::CarryBar</name>
    <message>
        <source>Carry my dials to:</source>
        <translation>Regler mitnehmen auf:</translation>
    </message>
</context>
<context>
    <name>hexapawn::CensusCard</name>
    <message>
        <source>%1 is stuck from the start.</source>
        <translation>%1 steckt von Anfang an fest.</translation>
    </message>
    <message>
        <source>It is over at once: %1 never gets a move.</source>
        <translation>Es ist sofort aus: %1 kommt nie zum Zug.</translation>
    </message>
    <message>
        <source>Both sides can win.</source>
        <translation>Beide Seiten können gewinnen.</translation>
    </message>
    <message>
        <source>Nobody can ever win.</source>
        <translation>Niemand kann je gewinnen.</translation>
    </message>
    <message>
        <source>%1 can never win.</source>
        <translation>%1 kann nie gewinnen.</translation>
    </message>
    <message>
        <source>A game lasts %1 turns.</source>
        <translation>Ein Spiel dauert %1 Züge.</translation>
    </message>
    <message>
        <source>A game lasts %1 to %2 turns.</source>
        <translation>Ein Spiel dauert %1 bis %2 Züge.</translation>
    </message>
    <message>
        <source>It can be over at once, in one move.</source>
        <translation>Es kann sofort aus sein, nach einem Zug.</translation>
    </message>
    <message>
        <source>Nobody is stuck at the start.</source>
        <translation>Niemand steckt am Anfang fest.</translation>
    </message>
    <message>
        <source>Not a game yet</source>
        <translation>Noch kein Spiel</translation>
    </message>
    <message>
        <source>Too many matchboxes!</source>
        <translation>Zu viele Schachteln!</translation>
    </message>
    <message>
        <source>Too large for matchboxes!</source>
        <translation>Zu groß für Schachteln!</translation>
    </message>
    <message>
        <source>1 matchbox</source>
        <translation>1 Schachtel</translation>
    </message>
    <message>
        <source>%1 matchboxes</source>
        <translation>%1 Schachteln</translation>
    </message>
</context>
<context>
    <name>hexapawn::ChallengeStrip</name>
    <message>
        <source>It took</source>
        <translation>Es brauchte</translation>
    </message>
    <message>
        <source>Your best: %1</source>
        <translation>Dein Rekord: %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln defeat(s)</source>
        <translation>
            <numerusform>%Ln Niederlage</numerusform>
            <numerusform>%Ln Niederlagen</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>hexapawn::ClassCells</name>
    <message>
        <source>still there</source>
        <translation>noch da</translation>
    </message>
    <message>
        <source>not needed</source>
        <translation>unnötig</translation>
    </message>
    <message>
        <source>passed over</source>
        <translation>übergangen</translation>
    </message>
    <message>
        <source>as %1,
game %2</source>
        <translation>wie %1,
Spiel %2</translation>
    </message>
    <message>
        <source>machine
won</source>
        <translation>Maschine
gewann</translation>
    </message>
    <message>
        <source>drawn</source>
        <translation>remis</translation>
    </message>
</context>
<context>
    <name>hexapawn::ClassChart</name>
    <message>
        <source>Each group teaches matchboxes of its own. Add their games to see who got furthest, and how far they get together.</source>
        <translation>Jede Gruppe trainiert ihre eigenen Schachteln. Mit ihren Spielen zeigt sich, wer am weitesten kam und wie weit alle zusammen kommen.</translation>
    </message>
    <message>
        <source>you could win</source>
        <translation>Siegchance</translation>
    </message>
    <message>
        <source>together</source>
        <translation>zusammen</translation>
    </message>
    <message>
        <source>games of each group</source>
        <translation>Spiele je Gruppe</translation>
    </message>
    <message>
        <source>ways to beat it</source>
        <translation>Wege zum Sieg</translation>
    </message>
</context>
<context>
    <name>hexapawn::ClassModel</name>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>%1, lost in game %2</source>
        <translation>%1, verloren in Spiel %2</translation>
    </message>
    <message>
        <source>Its machine</source>
        <translation>Ihre Maschine</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Spiele</translation>
    </message>
    <message>
        <source>Players&apos; wins</source>
        <translation>Siege der Gruppe</translation>
    </message>
    <message>
        <source>Beads taken</source>
        <translation>Perlen entfernt</translation>
    </message>
    <message>
        <source>Ways left</source>
        <translation>Wege übrig</translation>
    </message>
    <message>
        <source>%1, still there: the pool has not lost with this bead</source>
        <translation>%1, noch da: Die gemeinsame Maschine hat mit dieser Perle nicht verloren</translation>
    </message>
    <message>
        <source>%1, not needed: the pool never opens this box now</source>
        <translation>%1, unnötig: Die gemeinsame Maschine öffnet diese Schachtel nie mehr</translation>
    </message>
    <message>
        <source>The players won.</source>
        <translation>Die Spieler gewannen.</translation>
    </message>
    <message>
        <source>A draw.</source>
        <translation>Unentschieden.</translation>
    </message>
    <message>
        <source>The machine won.</source>
        <translation>Die Maschine gewann.</translation>
    </message>
    <message>
        <source>Out of box %1 went %2.</source>
        <translation>Aus Schachtel %1 ging %2.</translation>
    </message>
    <message>
        <source>Passed over in the pool: %1 had left box %2 already, in game %3 of %4.</source>
        <translation>Beim Zusammenlegen übergangen: Aus Schachtel %2 war %1 schon verschwunden, in Spiel %3 von %4.</translation>
    </message>
    <message>
        <source>Passed over in the pool, whose box was not empty.</source>
        <translation>Beim Zusammenlegen übergangen, denn die gemeinsame Schachtel war nicht leer.</translation>
    </message>
    <message>
        <source>Game %1</source>
        <translation>Spiel %1</translation>
    </message>
    <message>
        <source>Passed over in the pool, whose dials would have played another move.</source>
        <translation>Beim Zusammenlegen übergangen, denn die gemeinsamen Regler hätten anders gezogen.</translation>
    </message>
    <message>
        <source>Losses learned from</source>
        <translation>Lehrreiche Niederlagen</translation>
    </message>
</context>
<context>
    <name>hexapawn::ClassPage</name>
    <message>
        <source>Add files…</source>
        <translation>Dateien hinzufügen …</translation>
    </message>
    <message>
        <source>Add my machine…</source>
        <translation>Meine Maschine hinzufügen …</translation>
    </message>
    <message>
        <source>Pool</source>
        <translation>Zusammenlegen</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Umbenennen …</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Paste links…</source>
        <translation>Links einfügen …</translation>
    </message>
    <message>
        <source>Enter games…</source>
        <translation>Spiele eingeben …</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Details</translation>
    </message>
    <message>
        <source>Classes…</source>
        <translation>Klassen …</translation>
    </message>
    <message>
        <source>By box</source>
        <translation>Nach Schachtel</translation>
    </message>
    <message>
        <source>By game</source>
        <translation>Nach Spiel</translation>
    </message>
    <message>
        <source>Correct games…</source>
        <translation>Spiele berichtigen …</translation>
    </message>
    <message numerus="yes">
        <source>The pool passed over %Ln game(s).</source>
        <translation>
            <numerusform>%Ln Spiel wurde übergangen.</numerusform>
            <numerusform>%Ln Spiele wurden übergangen.</numerusform>
        </translation>
    </message>
    <message>
        <source>By dial</source>
        <translation>Nach Regler</translation>
    </message>
</context>
<context>
    <name>hexapawn::ClassTable</name>
    <message>
        <source>Groups, with their beads or their games</source>
        <translation>Die Gruppen mit ihren Perlen oder ihren Spielen</translation>
    </message>
    <message>
        <source>Enter opens a box or a game. In the first columns, Enter lets you play against the group&apos;s machine.</source>
        <translation>Eingabe öffnet eine Schachtel oder ein Spiel. In den ersten Spalten spielst du mit Eingabe gegen die Maschine der Gruppe.</translation>
    </message>
</context>
<context>
    <name>hexapawn::ClassesDialog</name>
    <message>
        <source>A class without a name</source>
        <translation>Eine Klasse ohne Namen</translation>
    </message>
    <message>
        <source>d MMMM yyyy</source>
        <translation>d. MMMM yyyy</translation>
    </message>
    <message>
        <source>&amp;Show this class</source>
        <translation>Diese Klasse &amp;zeigen</translation>
    </message>
    <message>
        <source>De&amp;lete</source>
        <translation>&amp;Löschen</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>Klassen</translation>
    </message>
    <message>
        <source>Such as 6b</source>
        <translation>Etwa 6b</translation>
    </message>
    <message>
        <source>Your other classes</source>
        <translation>Deine anderen Klassen</translation>
    </message>
    <message>
        <source>New &amp;class</source>
        <translation>Neue &amp;Klasse</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>&amp;Name of this class:</source>
        <translation>&amp;Name dieser Klasse:</translation>
    </message>
    <message>
        <source>&amp;Date:</source>
        <translation>&amp;Datum:</translation>
    </message>
    <message numerus="yes">
        <source>%Ln group(s)</source>
        <translation>
            <numerusform>%Ln Gruppe</numerusform>
            <numerusform>%Ln Gruppen</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>hexapawn::Curtain</name>
    <message>
        <source>Are you still there?</source>
        <translation>Bist du noch da?</translation>
    </message>
    <message>
        <source>Touch to play! Can you beat the matchboxes?</source>
        <translation>Berühren und spielen! Schlägst du die Schachteln?</translation>
    </message>
    <message>
        <source>Touch the screen to go on.</source>
        <translation>Berühre den Bildschirm, um weiterzumachen.</translation>
    </message>
    <message>
        <source>Touch to play! Can you beat the dials?</source>
        <translation>Berühren und spielen! Schlägst du die Regler?</translation>
    </message>
</context>
<context>
    <name>hexapawn::CurveStrip</name>
    <message>
        <source>Learning curve</source>
        <translation>Lernkurve</translation>
    </message>
    <message>
        <source>Click or drag to look back at any game.</source>
        <translation>Klicke oder ziehe, um auf ein Spiel zurückzublicken.</translation>
    </message>
    <message>
        <source>The more beads a move has, the more often it is drawn.</source>
        <translation>Je mehr Perlen ein Zug hat, desto öfter wird er gezogen.</translation>
    </message>
    <message>
        <source>Each box shows a position, and holds a bead for every move. The machine shakes out a bead to choose its move. When you win, it loses a bead, and with it a bad move.</source>
        <translation>Jede Schachtel zeigt eine Stellung und enthält für jeden Zug eine Perle. Die Maschine schüttelt eine Perle heraus, um ihren Zug zu wählen. Wenn du gewinnst, verliert sie eine Perle und damit einen schlechten Zug.</translation>
    </message>
    <message>
        <source>Working out the learning curve…</source>
        <translation>Die Lernkurve wird berechnet …</translation>
    </message>
</context>
<context>
    <name>hexapawn::DateField</name>
    <message>
        <source>Day</source>
        <translation>Tag</translation>
    </message>
    <message>
        <source>Year</source>
        <translation>Jahr</translation>
    </message>
    <message>
        <source>Month</source>
        <translation>Monat</translation>
    </message>
</context>
<context>
    <name>hexapawn::DialPanel</name>
    <message>
        <source>Plus and minus turn a dial.</source>
        <translation>Plus und Minus drehen einen Regler.</translation>
    </message>
    <message>
        <source>Turn down: %1</source>
        <translation>Herunterdrehen: %1</translation>
    </message>
    <message>
        <source>Turn up: %1</source>
        <translation>Hochdrehen: %1</translation>
    </message>
</context>
<context>
    <name>hexapawn::Document</name>
    <message>
        <source>the file holds something else, and no copy of that can be kept, because %1. Choose another name.</source>
        <translation>die Datei enthält etwas anderes, und davon lässt sich keine Kopie aufbewahren (%1). Wähle einen anderen Namen.</translation>
    </message>
    <message>
        <source>games would be lost. %1</source>
        <translation>es gingen Spiele verloren. %1</translation>
    </message>
</context>
<context>
    <name>hexapawn::DownloadDialog</name>
    <message>
        <source>Kind of file</source>
        <translation>Art der Datei</translation>
    </message>
    <message>
        <source>The file goes to your browser&apos;s downloads.</source>
        <translation>Die Datei landet in den Downloads deines Browsers.</translation>
    </message>
    <message>
        <source>&amp;Download</source>
        <translation>&amp;Herunterladen</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Name:</translation>
    </message>
    <message>
        <source>&amp;Kind:</source>
        <translation>&amp;Art:</translation>
    </message>
</context>
<context>
    <name>hexapawn::DuelArea</name>
    <message>
        <source>Number of games</source>
        <translation>Anzahl der Spiele</translation>
    </message>
    <message>
        <source>games</source>
        <translation>Spiele</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Zuschauen</translation>
    </message>
    <message>
        <source>Result at once</source>
        <translation>Ergebnis sofort</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Öffnen …</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Speichern …</translation>
    </message>
    <message>
        <source>Play against it</source>
        <translation>Dagegen spielen</translation>
    </message>
    <message>
        <source>Nobody can beat it.</source>
        <translation>Niemand kann sie schlagen.</translation>
    </message>
    <message>
        <source>A person can still beat it.</source>
        <translation>Ein Mensch kann sie noch schlagen.</translation>
    </message>
</context>
<context>
    <name>hexapawn::DuelChart</name>
    <message numerus="yes">
        <source>%Ln win(s)</source>
        <translation>
            <numerusform>%Ln Sieg</numerusform>
            <numerusform>%Ln Siege</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, %2 drawn</source>
        <translation>%1, davon %2 remis</translation>
    </message>
</context>
<context>
    <name>hexapawn::EmptyingWarning</name>
    <message>
        <source>&amp;Keep the last bead instead</source>
        <translation>Stattdessen die &amp;letzte Perle behalten</translation>
    </message>
    <message>
        <source>So strong an opponent can empty the first box. Then the machine can play no more.</source>
        <translation>Ein so starker Gegner kann die erste Schachtel leeren. Dann kann die Maschine nicht mehr spielen.</translation>
    </message>
    <message>
        <source>A new machine that keeps each box&apos;s last bead never runs empty.</source>
        <translation>Eine neue Maschine, die in jeder Schachtel die letzte Perle behält, wird nie leer.</translation>
    </message>
    <message numerus="yes">
        <source>The coach makes that machine unbeatable in about %Ln game(s).</source>
        <translation>
            <numerusform>Der Trainer macht sie in etwa %Ln Spiel unschlagbar.</numerusform>
            <numerusform>Der Trainer macht sie in etwa %Ln Spielen unschlagbar.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This opponent emptied the first box in %1 of %2 trial runs, after about %Ln game(s). Then the machine can play no more.</source>
        <translation>
            <numerusform>Dieser Gegner leerte die erste Schachtel in %1 von %2 Probeläufen, nach etwa %Ln Spiel. Dann kann die Maschine nicht mehr spielen.</numerusform>
            <numerusform>Dieser Gegner leerte die erste Schachtel in %1 von %2 Probeläufen, nach etwa %Ln Spielen. Dann kann die Maschine nicht mehr spielen.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>hexapawn::EntryBoard</name>
    <message>
        <source>Take &amp;back</source>
        <translation>&amp;Zurücknehmen</translation>
    </message>
    <message>
        <source>The machine &amp;resigns</source>
        <translation>Gibt au&amp;f</translation>
    </message>
    <message>
        <source>Only move: %1</source>
        <translation>Einziger Zug: %1</translation>
    </message>
    <message>
        <source>Only move</source>
        <translation>Einziger Zug</translation>
    </message>
    <message>
        <source>%1 to move.</source>
        <translation>%1 ist am Zug.</translation>
    </message>
    <message>
        <source>Click where each move ends, for both sides.</source>
        <translation>Klick für beide Seiten an, wo der Zug endet.</translation>
    </message>
</context>
<context>
    <name>hexapawn::EntryList</name>
    <message>
        <source>Lines %1 to %2</source>
        <translation>Zeilen %1 bis %2</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>skipped</source>
        <translation>übersprungen</translation>
    </message>
    <message>
        <source>the player wins</source>
        <translation>der Mensch gewinnt</translation>
    </message>
    <message>
        <source>a draw</source>
        <translation>Unentschieden</translation>
    </message>
    <message>
        <source>the machine wins</source>
        <translation>die Maschine gewinnt</translation>
    </message>
    <message>
        <source>Out of box %1 goes %2.</source>
        <translation>Aus Schachtel %1 geht %2.</translation>
    </message>
    <message>
        <source>What becomes of each line</source>
        <translation>Was aus jeder Zeile wird</translation>
    </message>
    <message>
        <source>starts a group</source>
        <translation>beginnt eine Gruppe</translation>
    </message>
    <message>
        <source>game left out</source>
        <translation>Spiel ausgelassen</translation>
    </message>
</context>
<context>
    <name>hexapawn::ExampleShelf</name>
    <message>
        <source>Yours. %1</source>
        <translation>Deins. %1</translation>
    </message>
</context>
<context>
    <name>hexapawn::ExhibitDialog</name>
    <message>
        <source>Start the exhibit</source>
        <translation>Das Exponat starten</translation>
    </message>
    <message>
        <source>A new machine: %1</source>
        <translation>Eine neue Maschine: %1</translation>
    </message>
    <message>
        <source>My machine, with %1</source>
        <translation>Meine Maschine (%1)</translation>
    </message>
    <message>
        <source>Each &amp;visitor gets:</source>
        <translation>&amp;Besucher bekommen:</translation>
    </message>
    <message>
        <source>Games to pick from:</source>
        <translation>Spiele zur Auswahl:</translation>
    </message>
    <message>
        <source>Seconds without a touch</source>
        <translation>Sekunden ohne Berührung</translation>
    </message>
    <message>
        <source>seconds</source>
        <translation>Sekunden</translation>
    </message>
    <message>
        <source>&amp;Waits for a touch:</source>
        <translation>&amp;Wartezeit:</translation>
    </message>
    <message>
        <source>With s&amp;ound</source>
        <translation>Mit &amp;Ton</translation>
    </message>
    <message>
        <source>Visitors cannot change your machine. To leave the exhibit, use the browser&apos;s Back button.</source>
        <translation>Besucher können deine Maschine nicht verändern. Mit „Zurück“ im Browser verlässt du das Exponat.</translation>
    </message>
    <message>
        <source>Visitors cannot change your machine. To leave the exhibit, press %1.</source>
        <translation>Besucher können deine Maschine nicht verändern. Mit %1 verlässt du das Exponat.</translation>
    </message>
    <message>
        <source>&amp;Start</source>
        <translation>&amp;Starten</translation>
    </message>
</context>
<context>
    <name>hexapawn::ExhibitWindow</name>
    <message>
        <source>Hint</source>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Von vorn</translation>
    </message>
    <message>
        <source>Stop practising</source>
        <translation>Nicht mehr üben</translation>
    </message>
    <message>
        <source>Let it practise</source>
        <translation>Lass sie üben</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Stand</translation>
    </message>
</context>
<context>
    <name>hexapawn::ExperimentCharts</name>
    <message>
        <source>Charts of the results. The table below gives the figures.</source>
        <translation>Diagramme der Ergebnisse. Die Zahlen stehen in der Tabelle darunter.</translation>
    </message>
    <message>
        <source>Games won, by game number (band: ± one standard deviation)</source>
        <translation>Gewonnene Spiele nach Spielnummer (Band: ± eine Standardabweichung)</translation>
    </message>
    <message>
        <source>Machines, by games until unbeatable</source>
        <translation>Maschinen nach Spielen bis zur Unschlagbarkeit</translation>
    </message>
    <message>
        <source>No machine became unbeatable.</source>
        <translation>Keine Maschine wurde unschlagbar.</translation>
    </message>
    <message>
        <source>Games won, and (thin) won or drawn, by game number</source>
        <translation>Gewonnen und (dünn) nicht verloren, nach Spiel</translation>
    </message>
    <message>
        <source>Machines, by games until out of beads</source>
        <translation>Maschinen nach Spielen, bis die Perlen ausgingen</translation>
    </message>
    <message>
        <source>Describe up to four set-ups, and press Run.</source>
        <translation>Beschreibe bis zu vier Aufbauten und starte den Lauf.</translation>
    </message>
</context>
<context>
    <name>hexapawn::ExperimentDetails</name>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Games won</source>
        <translation>Gewonnene
Spiele</translation>
    </message>
    <message>
        <source>Games drawn</source>
        <translation>Unentschieden</translation>
    </message>
    <message>
        <source>Mean losses</source>
        <translation>Niederlagen
im Mittel</translation>
    </message>
    <message>
        <source>Ran out of beads</source>
        <translation>Keine Perlen mehr</translation>
    </message>
    <message>
        <source>Did not become unbeatable</source>
        <translation>Nicht unschlagbar geworden</translation>
    </message>
    <message>
        <source>Mean games, of those that did</source>
        <translation>Spiele der übrigen, im Mittel</translation>
    </message>
    <message>
        <source>10% unbeatable by game</source>
        <translation>10 % unschlagbar bis Spiel</translation>
    </message>
    <message>
        <source>Half unbeatable by game</source>
        <translation>Hälfte unschlagbar bis Spiel</translation>
    </message>
    <message>
        <source>90% unbeatable by game</source>
        <translation>90 % unschlagbar bis Spiel</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>&amp;Start</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
</context>
<context>
    <name>hexapawn::ExperimentForm</name>
    <message>
        <source>Set-up %1</source>
        <translation>Aufbau %1</translation>
    </message>
    <message>
        <source>Machines</source>
        <translation>Maschinen</translation>
    </message>
    <message>
        <source>Games each</source>
        <translation>Spiele je Maschine</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Startwert</translation>
    </message>
</context>
<context>
    <name>hexapawn::ExperimentPage</name>
    <message>
        <source>Export as CSV…</source>
        <translation>Als CSV exportieren …</translation>
    </message>
    <message>
        <source>Export the results</source>
        <translation>Ergebnisse exportieren</translation>
    </message>
    <message>
        <source>experiment</source>
        <translation>experiment</translation>
    </message>
    <message>
        <source>Export as PNG…</source>
        <translation>Als PNG exportieren …</translation>
    </message>
    <message>
        <source>Your own experiment</source>
        <translation>Dein eigenes Experiment</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Fragen</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Details</translation>
    </message>
</context>
<context>
    <name>hexapawn::Export</name>
    <message>
        <source>Exporting…</source>
        <translation>Wird exportiert …</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>CSV with commas</source>
        <translation>CSV mit Kommas</translation>
    </message>
    <message>
        <source>CSV with semicolons, for German spreadsheets</source>
        <translation>CSV mit Semikolons, für deutsche Tabellenkalkulationen</translation>
    </message>
    <message>
        <source>CSV with semicolons and decimal points, for Swiss spreadsheets</source>
        <translation>CSV mit Semikolons und Dezimalpunkt, für Schweizer Tabellenkalkulationen</translation>
    </message>
    <message>
        <source>the picture could not be made</source>
        <translation>das Bild konnte nicht erzeugt werden</translation>
    </message>
    <message>
        <source>Export a picture</source>
        <translation>Bild exportieren</translation>
    </message>
    <message>
        <source>PNG pictures</source>
        <translation>PNG-Bilder</translation>
    </message>
</context>
<context>
    <name>hexapawn::GamesEditor</name>
    <message>
        <source>Written games</source>
        <translation>Aufgeschriebene Spiele</translation>
    </message>
</context>
<context>
    <name>hexapawn::ImportDialog</name>
    <message>
        <source>&amp;Open files…</source>
        <translation>Dateien &amp;öffnen …</translation>
    </message>
    <message>
        <source>Plain &amp;headings name groups</source>
        <translation>Über&amp;schriften benennen Gruppen</translation>
    </message>
    <message>
        <source>&amp;Keep the groups apart, in the class</source>
        <translation>Gruppen getrennt in die &amp;Klasse</translation>
    </message>
    <message>
        <source>Add games to the class</source>
        <translation>Spiele zur Klasse hinzufügen</translation>
    </message>
    <message>
        <source>Import games</source>
        <translation>Spiele importieren</translation>
    </message>
    <message>
        <source>Written games</source>
        <translation>Aufgeschriebene Spiele</translation>
    </message>
    <message>
        <source>&amp;Group:</source>
        <translation>&amp;Gruppe:</translation>
    </message>
    <message>
        <source>Nothing can be learned: %1</source>
        <translation>Es kann nichts gelernt werden: %1</translation>
    </message>
    <message>
        <source>&amp;Put this line back</source>
        <translation>Zeile &amp;zurückholen</translation>
    </message>
    <message>
        <source>Leave this game o&amp;ut</source>
        <translation>Dieses Spiel &amp;auslassen</translation>
    </message>
    <message numerus="yes">
        <source>Go on &amp;without %Ln game(s) that drew a lost bead</source>
        <translation>
            <numerusform>&amp;Ohne %Ln Spiel mit verlorener Perle weiter</numerusform>
            <numerusform>&amp;Ohne %Ln Spiele mit verlorener Perle weiter</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>&amp;Learn %Ln game(s)</source>
        <translation>
            <numerusform>%Ln Spiel &amp;lernen</numerusform>
            <numerusform>%Ln Spiele &amp;lernen</numerusform>
        </translation>
    </message>
    <message>
        <source>Show the &amp;first mistake</source>
        <translation>Ersten &amp;Fehler zeigen</translation>
    </message>
    <message>
        <source>the file holds machines, not written games; open it with File &gt; Open</source>
        <translation>die Datei enthält Maschinen und keine aufgeschriebenen Spiele; öffne sie mit Datei &gt; Öffnen</translation>
    </message>
    <message>
        <source>Reading the games…</source>
        <translation>Die Spiele werden gelesen …</translation>
    </message>
    <message>
        <source>&amp;Next group</source>
        <translation>&amp;Nächste Gruppe</translation>
    </message>
    <message>
        <source>&amp;Correct on the board</source>
        <translation>Am &amp;Brett berichtigen</translation>
    </message>
    <message>
        <source>The games of %1</source>
        <translation>Die Spiele von %1</translation>
    </message>
    <message>
        <source>Click the games on the board, type or paste them here, one a line, or drop files.</source>
        <translation>Klick die Spiele auf dem Brett, tippe oder füge sie hier ein, eines pro Zeile, oder zieh Dateien hierher.</translation>
    </message>
    <message>
        <source>Finish the game on the board, or take its moves back.</source>
        <translation>Beende das Spiel auf dem Brett oder nimm seine Züge zurück.</translation>
    </message>
    <message>
        <source>&amp;Put this game back</source>
        <translation>Dieses Spiel zurück&amp;holen</translation>
    </message>
    <message>
        <source>Throw away what you have entered?</source>
        <translation>Deine Eingaben verwerfen?</translation>
    </message>
    <message numerus="yes">
        <source>Go on &amp;without %Ln game(s) that these dials would not play</source>
        <translation>
            <numerusform>&amp;Ohne %Ln Spiel weiter, das nicht zu den Reglern passt</numerusform>
            <numerusform>&amp;Ohne %Ln Spiele weiter, die nicht zu den Reglern passen</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>hexapawn::JarView</name>
    <message>
        <source>Jar, %1 taken away</source>
        <translation>Glas, %1 weggenommen</translation>
    </message>
    <message>
        <source>%1 from box %2, lost in game %3</source>
        <translation>%1 aus Schachtel %2, verloren in Spiel %3</translation>
    </message>
    <message>
        <source>Shows why this bead went.</source>
        <translation>Zeigt, warum diese Perle wegkam.</translation>
    </message>
</context>
<context>
    <name>hexapawn::KitDialog</name>
    <message>
        <source>Label width</source>
        <translation>Breite der Etiketten</translation>
    </message>
    <message>
        <source>Label height</source>
        <translation>Höhe der Etiketten</translation>
    </message>
    <message>
        <source>The kit for real matchboxes</source>
        <translation>Der Bastelbogen für echte Streichholzschachteln</translation>
    </message>
    <message>
        <source>A new machine</source>
        <translation>Eine neue Maschine</translation>
    </message>
    <message>
        <source>As the brain now stands</source>
        <translation>Wie das Gehirn jetzt ist</translation>
    </message>
    <message>
        <source>&amp;Beads:</source>
        <translation>&amp;Perlen:</translation>
    </message>
    <message>
        <source>P&amp;aper:</source>
        <translation>P&amp;apier:</translation>
    </message>
    <message>
        <source>Label &amp;width:</source>
        <translation>&amp;Breite der Etiketten:</translation>
    </message>
    <message>
        <source>Label &amp;height:</source>
        <translation>&amp;Höhe der Etiketten:</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>&amp;Drucken …</translation>
    </message>
    <message>
        <source>&amp;Export as PDF…</source>
        <translation>Als PDF &amp;exportieren …</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>The kit could not be printed.</source>
        <translation>Der Bastelbogen konnte nicht gedruckt werden.</translation>
    </message>
    <message>
        <source>Export the kit</source>
        <translation>Bastelbogen exportieren</translation>
    </message>
    <message>
        <source>PDF documents</source>
        <translation>PDF-Dokumente</translation>
    </message>
    <message>
        <source>hexapawn-kit</source>
        <translation>hexapawn-bastelbogen</translation>
    </message>
    <message>
        <source>Waiting for the printer…</source>
        <translation>Warte auf den Drucker …</translation>
    </message>
    <message>
        <source>No printer was found. You can export the kit as a PDF, and print that elsewhere.</source>
        <translation>Es wurde kein Drucker gefunden. Du kannst den Bastelbogen als PDF exportieren und woanders drucken.</translation>
    </message>
    <message>
        <source>&amp;Line art, for a photocopier</source>
        <translation>&amp;Strichzeichnung zum Kopieren</translation>
    </message>
    <message>
        <source>With the teacher&apos;s &amp;key</source>
        <translation>Mit &amp;Lösungsblatt</translation>
    </message>
    <message>
        <source>Matchboxes and flat cards</source>
        <translation>Schachteln und flache Karten</translation>
    </message>
    <message>
        <source>Flat cards only</source>
        <translation>Nur flache Karten</translation>
    </message>
    <message>
        <source>&amp;For:</source>
        <translation>&amp;Für:</translation>
    </message>
    <message>
        <source>The machine, to build</source>
        <translation>Die Maschine zum Basteln</translation>
    </message>
    <message>
        <source>Pa&amp;ges:</source>
        <translation>Se&amp;iten:</translation>
    </message>
    <message>
        <source>Export for e&amp;diting (ODT)…</source>
        <translation>&amp;Zum Bearbeiten (ODT) …</translation>
    </message>
    <message>
        <source>Working out the figures…</source>
        <translation>Die Zahlen werden berechnet …</translation>
    </message>
    <message>
        <source>Export for editing</source>
        <translation>Zum Bearbeiten exportieren</translation>
    </message>
    <message>
        <source>OpenDocument texts</source>
        <translation>OpenDocument-Texte</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Gespeichert als %1.</translation>
    </message>
</context>
<context>
    <name>hexapawn::KitPreview</name>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
</context>
<context>
    <name>hexapawn::LessonLinkDialog</name>
    <message>
        <source>A link for a lesson</source>
        <translation>Ein Link für den Unterricht</translation>
    </message>
    <message>
        <source>Where hexapawn.html is on the web</source>
        <translation>Wo hexapawn.html im Web liegt</translation>
    </message>
    <message>
        <source>As my machine: %1</source>
        <translation>Wie meine Maschine: %1</translation>
    </message>
    <message>
        <source>As each pupil has it</source>
        <translation>Wie bei jedem Kind eingestellt</translation>
    </message>
    <message>
        <source>Against the machine</source>
        <translation>Gegen die Maschine</translation>
    </message>
    <message>
        <source>Two people</source>
        <translation>Zwei Menschen</translation>
    </message>
    <message>
        <source>Machine against machine</source>
        <translation>Maschine gegen Maschine</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>Experiments</source>
        <translation>Experimente</translation>
    </message>
    <message>
        <source>The exhibit</source>
        <translation>Das Exponat</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>&amp;Address:</source>
        <translation>&amp;Adresse:</translation>
    </message>
    <message>
        <source>&amp;Game:</source>
        <translation>S&amp;piel:</translation>
    </message>
    <message>
        <source>&amp;Language:</source>
        <translation>&amp;Sprache:</translation>
    </message>
    <message>
        <source>&amp;Page:</source>
        <translation>S&amp;eite:</translation>
    </message>
    <message>
        <source>Type the address at which your pupils open Hexapawn.</source>
        <translation>Tippe die Adresse ein, unter der deine Klasse Hexapawn öffnet.</translation>
    </message>
    <message>
        <source>This address is a file, so the link works only on this computer.</source>
        <translation>Diese Adresse ist eine Datei. Der Link funktioniert daher nur auf diesem Computer.</translation>
    </message>
    <message>
        <source>A pupil who has a machine of this kind keeps it. Any other goes to File &gt; Recover.</source>
        <translation>Wer schon eine Maschine dieser Art hat, behält sie. Jede andere kommt unter Datei &gt; Wiederherstellen.</translation>
    </message>
    <message>
        <source>Invent a game</source>
        <translation>Ein Spiel erfinden</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Unterricht</translation>
    </message>
    <message>
        <source>Type the address at which your pupils open Hexapawn. Without one, they press the same “Set up” on their own device.</source>
        <translation>Tippe die Adresse ein, unter der deine Klasse Hexapawn öffnet. Ohne Adresse drücken die Kinder am eigenen Gerät beim selben Schritt auf „Einrichten“.</translation>
    </message>
</context>
<context>
    <name>hexapawn::LessonsPage</name>
    <message>
        <source>Find out</source>
        <translation>Entdecken</translation>
    </message>
    <message>
        <source>Back to the plan</source>
        <translation>Zurück zum Plan</translation>
    </message>
</context>
<context>
    <name>hexapawn::LinkBox</name>
    <message>
        <source>Link or code</source>
        <translation>Link oder Code</translation>
    </message>
    <message>
        <source>&amp;Copied ✓</source>
        <translation>&amp;Kopiert ✓</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
</context>
<context>
    <name>hexapawn::MainWindow</name>
    <message>
        <source>Quit anyway</source>
        <translation>Trotzdem beenden</translation>
    </message>
</context>
<context>
    <name>hexapawn::MapView</name>
    <message>
        <source>Map of all games</source>
        <translation>Karte aller Spiele</translation>
    </message>
    <message>
        <source>Up and Down follow a game, Left and Right go to other games. Enter on a flag shows that way to win.</source>
        <translation>Auf und Ab folgen einem Spiel, Links und Rechts wechseln zu anderen Spielen. Die Eingabetaste zeigt auf einer Fahne diesen Weg zum Sieg.</translation>
    </message>
    <message>
        <source>Cut off</source>
        <translation>Abgeschnitten</translation>
    </message>
    <message>
        <source>You win</source>
        <translation>Du gewinnst</translation>
    </message>
    <message>
        <source>The machine wins</source>
        <translation>Die Maschine gewinnt</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>Unentschieden</translation>
    </message>
    <message>
        <source>No way to win</source>
        <translation>Kein Weg zum Sieg</translation>
    </message>
    <message numerus="yes">
        <source>%Ln way(s) to win</source>
        <translation>
            <numerusform>%Ln Weg zum Sieg</numerusform>
            <numerusform>%Ln Wege zum Sieg</numerusform>
        </translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Anfang</translation>
    </message>
</context>
<context>
    <name>hexapawn::MenuBar</name>
    <message>
        <source>Menus</source>
        <translation>Menüs</translation>
    </message>
</context>
<context>
    <name>hexapawn::Menus</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;New machine…</source>
        <translation>&amp;Neue Maschine …</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen …</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>Speichern &amp;unter …</translation>
    </message>
    <message>
        <source>&amp;Import games…</source>
        <translation>Spiele &amp;importieren …</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>&amp;Exportieren</translation>
    </message>
    <message>
        <source>&amp;Games as CSV…</source>
        <translation>&amp;Spiele als CSV …</translation>
    </message>
    <message>
        <source>boxes</source>
        <translation>schachteln</translation>
    </message>
    <message>
        <source>&amp;Learning curve as PNG…</source>
        <translation>&amp;Lernkurve als PNG …</translation>
    </message>
    <message>
        <source>learning-curve</source>
        <translation>lernkurve</translation>
    </message>
    <message>
        <source>&amp;Print kit…</source>
        <translation>Bastelbogen &amp;drucken …</translation>
    </message>
    <message>
        <source>Export &amp;kit as PDF…</source>
        <translation>Bastelbogen als &amp;PDF exportieren …</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Spiel</translation>
    </message>
    <message>
        <source>&amp;New game</source>
        <translation>&amp;Neues Spiel</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;Tipp</translation>
    </message>
    <message>
        <source>&amp;Train…</source>
        <translation>T&amp;rainieren …</translation>
    </message>
    <message>
        <source>Look &amp;back</source>
        <translation>&amp;Zurückblicken</translation>
    </message>
    <message>
        <source>Hands-&amp;on mode</source>
        <translation>&amp;Handbetrieb</translation>
    </message>
    <message>
        <source>Do the next &amp;chore</source>
        <translation>Nächsten Hand&amp;griff erledigen</translation>
    </message>
    <message>
        <source>&amp;Pause learning</source>
        <translation>Lernen &amp;pausieren</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Speed</source>
        <translation>&amp;Tempo</translation>
    </message>
    <message>
        <source>&amp;Boxes</source>
        <translation>S&amp;chachteln</translation>
    </message>
    <message>
        <source>&amp;All</source>
        <translation>&amp;Alle</translation>
    </message>
    <message>
        <source>Only those that were &amp;used</source>
        <translation>Nur &amp;benutzte</translation>
    </message>
    <message>
        <source>Only those that have &amp;changed</source>
        <translation>Nur &amp;veränderte</translation>
    </message>
    <message>
        <source>&amp;Mark winning and losing beads</source>
        <translation>Gewinn- und Verlustperlen &amp;markieren</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Farbschema</translation>
    </message>
    <message>
        <source>As the &amp;system</source>
        <translation>Wie das &amp;System</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Hell</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Dunkel</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Sprache</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>&amp;Vollbild</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;How to play</source>
        <translation>&amp;Spielanleitung</translation>
    </message>
    <message>
        <source>&amp;About Hexapawn</source>
        <translation>Über &amp;Hexapawn</translation>
    </message>
    <message>
        <source>&amp;Map as PNG…</source>
        <translation>&amp;Karte als PNG …</translation>
    </message>
    <message>
        <source>map</source>
        <translation>Karte</translation>
    </message>
    <message>
        <source>&amp;Guided game</source>
        <translation>&amp;Geführtes Spiel</translation>
    </message>
    <message>
        <source>Export the games</source>
        <translation>Spiele exportieren</translation>
    </message>
    <message>
        <source>games</source>
        <translation>Spiele</translation>
    </message>
    <message>
        <source>&amp;Against the machine</source>
        <translation>Gegen &amp;die Maschine</translation>
    </message>
    <message>
        <source>T&amp;wo people</source>
        <translation>Zwei Men&amp;schen</translation>
    </message>
    <message>
        <source>&amp;Machine against machine</source>
        <translation>&amp;Maschine gegen Maschine</translation>
    </message>
    <message>
        <source>C&amp;lass</source>
        <translation>K&amp;lasse</translation>
    </message>
    <message>
        <source>&amp;Experiments</source>
        <translation>&amp;Experimente</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Back to the machine</source>
        <translation>Zurück zur Maschine</translation>
    </message>
    <message>
        <source>Na&amp;me the robot…</source>
        <translation>Roboter &amp;benennen …</translation>
    </message>
    <message>
        <source>Hunt a &amp;flag</source>
        <translation>&amp;Fahne jagen</translation>
    </message>
    <message>
        <source>Score and &amp;curve</source>
        <translation>Spielstand und Lernkurv&amp;e</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Stand</translation>
    </message>
    <message>
        <source>L&amp;ess motion</source>
        <translation>Weniger Bewe&amp;gung</translation>
    </message>
    <message>
        <source>Plain &amp;view, without the robot</source>
        <translation>Schlicht, &amp;ohne Roboter</translation>
    </message>
    <message>
        <source>S&amp;ystem font</source>
        <translation>S&amp;ystemschrift</translation>
    </message>
    <message>
        <source>S&amp;hare…</source>
        <translation>&amp;Teilen …</translation>
    </message>
    <message>
        <source>&amp;Link for a lesson…</source>
        <translation>&amp;Link für den Unterricht …</translation>
    </message>
    <message>
        <source>&amp;Paste a link or code…</source>
        <translation>Link oder Code &amp;einfügen …</translation>
    </message>
    <message>
        <source>Start the e&amp;xhibit…</source>
        <translation>E&amp;xponat starten …</translation>
    </message>
    <message>
        <source>&amp;Invent a game</source>
        <translation>Ein Spiel erf&amp;inden</translation>
    </message>
    <message>
        <source>dials</source>
        <translation>regler</translation>
    </message>
    <message>
        <source>Lessons abo&amp;ut AI</source>
        <translation>Unterricht zu &amp;KI</translation>
    </message>
    <message>
        <source>&amp;Lessons about AI</source>
        <translation>Unterricht zu &amp;KI</translation>
    </message>
</context>
<context>
    <name>hexapawn::NewMachineDialog</name>
    <message>
        <source>New machine</source>
        <translation>Neue Maschine</translation>
    </message>
    <message>
        <source>Rewards:</source>
        <translation>Belohnungen:</translation>
    </message>
    <message>
        <source>Bo&amp;xes:</source>
        <translation>&amp;Schachteln:</translation>
    </message>
    <message>
        <source>Build it</source>
        <translation>Bauen</translation>
    </message>
    <message>
        <source>The &amp;machine:</source>
        <translation>Die &amp;Maschine:</translation>
    </message>
    <message>
        <source>How it &amp;learns:</source>
        <translation>Wie sie &amp;lernt:</translation>
    </message>
    <message>
        <source>This machine has %1 boxes. You can teach it until it cannot be beaten.</source>
        <translation>Diese Maschine hat %1 Schachteln. Du kannst mit ihr üben, bis sie unschlagbar ist.</translation>
    </message>
    <message>
        <source>This machine has %1 boxes. On this side it can get better, but never unbeatable.</source>
        <translation>Diese Maschine hat %1 Schachteln. Auf dieser Seite wird sie besser, aber nie unschlagbar.</translation>
    </message>
    <message>
        <source>The game:</source>
        <translation>Das Spiel:</translation>
    </message>
    <message>
        <source>Michie&apos;s &amp;numbers</source>
        <translation>Michies &amp;Zahlen</translation>
    </message>
    <message>
        <source>This machine has %1 boxes. With rewards it gets better and better, but seldom unbeatable.</source>
        <translation>Diese Maschine hat %1 Schachteln. Mit Belohnungen wird sie immer besser, aber selten unschlagbar.</translation>
    </message>
    <message>
        <source>New machines</source>
        <translation>Neue Maschinen</translation>
    </message>
    <message>
        <source>Beads for each move at the start, by turn; added for a win and for a draw; taken for a loss.</source>
        <translation>Perlen je Möglichkeit am Anfang, nach Zug; dazu bei Sieg und Unentschieden; weg bei Niederlage.</translation>
    </message>
    <message>
        <source>Beads for each move at the start, added for a win, and taken for a loss.</source>
        <translation>Perlen je Möglichkeit am Anfang, dazu für einen Sieg und weg für eine Niederlage.</translation>
    </message>
    <message>
        <source>Each side gets a new machine of this kind.</source>
        <translation>Jede Seite bekommt eine neue Maschine dieser Art.</translation>
    </message>
    <message>
        <source>Restore defaults</source>
        <translation>Voreinstellungen</translation>
    </message>
    <message>
        <source>&amp;Invent a game…</source>
        <translation>Ein Spiel erf&amp;inden …</translation>
    </message>
    <message>
        <source>This machine has %1 dials. It gets good quickly, but may never be unbeatable.</source>
        <translation>Diese Maschine hat %1 Regler. Sie wird schnell gut, aber vielleicht nie unschlagbar.</translation>
    </message>
    <message>
        <source>Learns &amp;with:</source>
        <translation>&amp;Bauart:</translation>
    </message>
    <message>
        <source>&amp;Carry my dials over</source>
        <translation>Meine &amp;Regler mitnehmen</translation>
    </message>
</context>
<context>
    <name>hexapawn::Notice</name>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>hexapawn::OfferButtons</name>
    <message>
        <source>Play again</source>
        <translation>Noch mal</translation>
    </message>
    <message>
        <source>Do it for me</source>
        <translation>Mach du es</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>What next?</source>
        <translation>Und jetzt?</translation>
    </message>
    <message>
        <source>Back to now</source>
        <translation>Zurück zum Jetzt</translation>
    </message>
    <message>
        <source>Show me how</source>
        <translation>Zeig mir, wie</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Zeig es mir</translation>
    </message>
    <message>
        <source>Hunt a flag</source>
        <translation>Fahne jagen</translation>
    </message>
    <message>
        <source>Next flag</source>
        <translation>Nächste Fahne</translation>
    </message>
    <message>
        <source>Shake again</source>
        <translation>Neu schütteln</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Stop hunting</source>
        <translation>Jagd beenden</translation>
    </message>
    <message>
        <source>Skip the guide</source>
        <translation>Überspringen</translation>
    </message>
</context>
<context>
    <name>hexapawn::Overview</name>
    <message>
        <source>Four things to find out</source>
        <translation>Vier Dinge zum Entdecken</translation>
    </message>
    <message>
        <source>What is stored?</source>
        <translation>Was wird gespeichert?</translation>
    </message>
    <message>
        <source>Who chose the clues?</source>
        <translation>Wer wählte die Merkmale?</translation>
    </message>
    <message>
        <source>When does it learn?</source>
        <translation>Wann wird gelernt?</translation>
    </message>
    <message>
        <source>Can it be proved right?</source>
        <translation>Beweisbar richtig?</translation>
    </message>
    <message>
        <source>Beads for the moves of every position.</source>
        <translation>Perlen für die Züge jeder Stellung.</translation>
    </message>
    <message>
        <source>Nobody. It has none, so each position stands alone.</source>
        <translation>Niemand. Es gibt keine, jede Stellung steht für sich.</translation>
    </message>
    <message>
        <source>While you play, from each game that it loses.</source>
        <translation>Beim Spielen, aus jeder Niederlage.</translation>
    </message>
    <message>
        <source>Yes. Every game that is left can be checked.</source>
        <translation>Ja. Jedes noch mögliche Spiel lässt sich prüfen.</translation>
    </message>
    <message>
        <source>A few numbers, and no position.</source>
        <translation>Ein paar Zahlen, keine Stellung.</translation>
    </message>
    <message>
        <source>People did. It can notice nothing else.</source>
        <translation>Menschen. Anderes bemerkt die Maschine nicht.</translation>
    </message>
    <message>
        <source>Only in tiny games. On 4×4, the check finds weak spots.</source>
        <translation>Nur bei winzigen Spielen. Auf 4×4 zeigen sich Schwachstellen.</translation>
    </message>
    <message>
        <source>A chatbot</source>
        <translation>Ein Chatbot</translation>
    </message>
    <message>
        <source>Billions of numbers, and no list of answers. It can still repeat bits of what it read.</source>
        <translation>Milliarden Zahlen, keine Liste von Antworten. Teile des Gelesenen kann er trotzdem wiedergeben.</translation>
    </message>
    <message>
        <source>It found its own. People chose its texts, and rated its answers.</source>
        <translation>Er fand sie selbst. Menschen wählten seine Texte und bewerteten seine Antworten.</translation>
    </message>
    <message>
        <source>In training, before you use it. Chatting turns no dial, but your words may be kept for later training.</source>
        <translation>Im Training, bevor du ihn nutzt. Chatten dreht keinen Regler, doch deine Worte können für späteres Training gespeichert werden.</translation>
    </message>
    <message>
        <source>No, only tested. It can be wrong and sound sure.</source>
        <translation>Nein, nur getestet. Er kann irren und dabei sicher klingen.</translation>
    </message>
    <message>
        <source>And today&apos;s AI?</source>
        <translation>Und die KI von heute?</translation>
    </message>
</context>
<context>
    <name>hexapawn::Page</name>
    <message>
        <source>Main tools</source>
        <translation>Hauptwerkzeuge</translation>
    </message>
</context>
<context>
    <name>hexapawn::PageStack</name>
    <message>
        <source>Bring my machine</source>
        <translation>Meine Maschine holen</translation>
    </message>
    <message>
        <source>New machines…</source>
        <translation>Neue Maschinen …</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>Plan</translation>
    </message>
    <message>
        <source>Back to the plan</source>
        <translation>Zurück zum Plan</translation>
    </message>
    <message>
        <source>I am good. Find my weak spot!</source>
        <translation>Ich bin gut. Finde meine Schwachstelle!</translation>
    </message>
    <message>
        <source>Hint shows the way.</source>
        <translation>„Tipp“ zeigt den Weg.</translation>
    </message>
</context>
<context>
    <name>hexapawn::PastBar</name>
    <message>
        <source>Looking back</source>
        <translation>Rückblick</translation>
    </message>
    <message>
        <source>Start of game</source>
        <translation>Spielanfang</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>Schritt zurück</translation>
    </message>
    <message>
        <source>Step forward</source>
        <translation>Schritt vor</translation>
    </message>
    <message>
        <source>Play on from here</source>
        <translation>Ab hier weiterspielen</translation>
    </message>
    <message>
        <source>Back to now</source>
        <translation>Zurück zum Jetzt</translation>
    </message>
    <message>
        <source>Looking back: the new machine</source>
        <translation>Rückblick: die neue Maschine</translation>
    </message>
    <message>
        <source>Looking back: game %1 of %2</source>
        <translation>Rückblick: Spiel %1 von %2</translation>
    </message>
    <message>
        <source>Looking back: game %1 of %2 (helped)</source>
        <translation>Rückblick: Spiel %1 von %2 (mit Hilfe)</translation>
    </message>
</context>
<context>
    <name>hexapawn::PasteDialog</name>
    <message>
        <source>Paste the groups&apos; links</source>
        <translation>Links der Gruppen einfügen</translation>
    </message>
    <message>
        <source>Paste a link or code</source>
        <translation>Link oder Code einfügen</translation>
    </message>
    <message>
        <source>Links or codes</source>
        <translation>Links oder Codes</translation>
    </message>
    <message>
        <source>Paste the links or codes here. Any chat between them does no harm.</source>
        <translation>Füge die Links oder Codes hier ein. Chat-Text dazwischen stört nicht.</translation>
    </message>
    <message>
        <source>Paste the link or code here.</source>
        <translation>Füge den Link oder Code hier ein.</translation>
    </message>
    <message>
        <source>Machines that were found</source>
        <translation>Gefundene Maschinen</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Einfügen</translation>
    </message>
    <message>
        <source>The clipboard is empty, or may not be read. Try pasting with the keyboard.</source>
        <translation>Die Zwischenablage ist leer oder darf nicht gelesen werden. Füge mit der Tastatur ein.</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>%1: now %2</source>
        <translation>%1: jetzt %2</translation>
    </message>
    <message>
        <source>%1: %2, which the class has already</source>
        <translation>%1: %2, schon in der Klasse</translation>
    </message>
    <message numerus="yes">
        <source>&amp;Add %Ln machine(s)</source>
        <translation>
            <numerusform>%Ln Maschine &amp;hinzufügen</numerusform>
            <numerusform>%Ln Maschinen &amp;hinzufügen</numerusform>
        </translation>
    </message>
    <message>
        <source>Play &amp;against it</source>
        <translation>&amp;Dagegen spielen</translation>
    </message>
    <message>
        <source>Nothing can be used: %1</source>
        <translation>Nichts davon ist verwendbar: %1</translation>
    </message>
    <message>
        <source>This text holds no machine. A machine&apos;s code begins with “hexabot”.</source>
        <translation>Dieser Text enthält keine Maschine. Der Code einer Maschine beginnt mit „hexabot“.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln code(s) cannot be used.</source>
        <translation>
            <numerusform>%Ln Code ist nicht verwendbar.</numerusform>
            <numerusform>%Ln Codes sind nicht verwendbar.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>hexapawn::PlanView</name>
    <message>
        <source>“Set up” prepares this window for a step. “Plan” brings you back here.</source>
        <translation>„Einrichten“ bereitet dieses Fenster für einen Schritt vor. „Plan“ führt hierher zurück.</translation>
    </message>
    <message>
        <source>Show the answers</source>
        <translation>Antworten zeigen</translation>
    </message>
    <message>
        <source>Print, or export as PDF or for editing</source>
        <translation>Drucken, als PDF oder zum Bearbeiten exportieren</translation>
    </message>
    <message>
        <source>Set up</source>
        <translation>Einrichten</translation>
    </message>
    <message>
        <source>Link for pupils</source>
        <translation>Link für die Klasse</translation>
    </message>
</context>
<context>
    <name>hexapawn::ProgressView</name>
    <message>
        <source>Boxes</source>
        <translation>Schachteln</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Details</translation>
    </message>
    <message>
        <source>%1: %2 at first, and %3 now.</source>
        <translation>%1: anfangs %2, jetzt %3.</translation>
    </message>
    <message>
        <source>At first I lost %1 of %2 games. Now I lose %3.</source>
        <translation>Anfangs verlor ich %1 von %2 Spielen, jetzt %3.</translation>
    </message>
    <message>
        <source>I played a player who moves at random.</source>
        <translation>Mein Gegner zog zufällig.</translation>
    </message>
    <message>
        <source>I played a perfect player.</source>
        <translation>Mein Gegner spielte perfekt.</translation>
    </message>
    <message>
        <source>I played a coach who sees my beads.</source>
        <translation>Mein Gegner war ein Trainer, der meine Perlen sieht.</translation>
    </message>
    <message>
        <source>I have learned to beat only careless players.</source>
        <translation>Ich habe nur gelernt, Unaufmerksame zu schlagen.</translation>
    </message>
    <message>
        <source>Beads in my first box</source>
        <translation>Perlen der ersten Schachtel</translation>
    </message>
    <message>
        <source>Beads in my first boxes</source>
        <translation>Perlen der ersten Schachteln</translation>
    </message>
    <message>
        <source>My first %1</source>
        <translation>Die ersten %1</translation>
    </message>
    <message>
        <source>My latest %1</source>
        <translation>Die letzten %1</translation>
    </message>
    <message>
        <source>%1 lost</source>
        <translation>%1 verloren</translation>
    </message>
    <message>
        <source>%1 won, %2 drawn</source>
        <translation>%1 gewonnen, %2 remis</translation>
    </message>
    <message>
        <source>%1 won</source>
        <translation>%1 gewonnen</translation>
    </message>
</context>
<context>
    <name>hexapawn::RaceView</name>
    <message>
        <source>Race without a guess</source>
        <translation>Ohne Tipp starten</translation>
    </message>
    <message>
        <source>Finish now</source>
        <translation>Sofort abschließen</translation>
    </message>
    <message>
        <source>Another question</source>
        <translation>Andere Frage</translation>
    </message>
    <message>
        <source>The machines are getting ready…</source>
        <translation>Die Maschinen machen sich bereit …</translation>
    </message>
    <message>
        <source>You guessed right!</source>
        <translation>Richtig geraten!</translation>
    </message>
    <message>
        <source>A surprise!</source>
        <translation>Überraschung!</translation>
    </message>
    <message>
        <source>Your guess</source>
        <translation>Euer Tipp</translation>
    </message>
    <message>
        <source>Find the weak spot</source>
        <translation>Schwachstelle finden</translation>
    </message>
    <message>
        <source>The right guess was “%1”.</source>
        <translation>Richtig war „%1“.</translation>
    </message>
    <message>
        <source>Guess first! Then click your guess to start.</source>
        <translation>Erst raten! Ein Klick auf euren Tipp, und es geht los.</translation>
    </message>
</context>
<context>
    <name>hexapawn::RobotView</name>
    <message>
        <source>The robot</source>
        <translation>Der Roboter</translation>
    </message>
    <message>
        <source>%1, wearing a crown</source>
        <translation>%1, mit Krone</translation>
    </message>
    <message>
        <source>Name the robot</source>
        <translation>Roboter benennen</translation>
    </message>
    <message>
        <source>Box in play</source>
        <translation>Schachtel am Zug</translation>
    </message>
</context>
<context>
    <name>hexapawn::ScoreCard</name>
    <message>
        <source>You %1 : %2 Machine</source>
        <translation>Du %1 : %2 Maschine</translation>
    </message>
    <message numerus="yes">
        <source>%Ln drawn</source>
        <translation>
            <numerusform>%Ln unentschieden</numerusform>
            <numerusform>%Ln unentschieden</numerusform>
        </translation>
    </message>
    <message>
        <source>No score yet</source>
        <translation>Noch kein Spielstand</translation>
    </message>
    <message numerus="yes">
        <source>%Ln helped</source>
        <translation>
            <numerusform>%Ln mit Hilfe</numerusform>
            <numerusform>%Ln mit Hilfe</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>hexapawn::SetupFields</name>
    <message>
        <source>Rule</source>
        <translation>Regel</translation>
    </message>
    <message>
        <source>Boxes</source>
        <translation>Schachteln</translation>
    </message>
    <message>
        <source>The machine&apos;s side</source>
        <translation>Die Seite der Maschine</translation>
    </message>
    <message>
        <source>Beads added for a win</source>
        <translation>Zusätzliche Perlen für einen Sieg</translation>
    </message>
    <message>
        <source>Beads taken for a loss</source>
        <translation>Weggenommene Perlen für eine Niederlage</translation>
    </message>
    <message>
        <source>It starts</source>
        <translation>Sie beginnt</translation>
    </message>
    <message>
        <source>It goes second</source>
        <translation>Sie zieht als Zweite</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>Beads added for a draw</source>
        <translation>Perlen dazu bei Unentschieden</translation>
    </message>
    <message>
        <source>Beads for each move at the start</source>
        <translation>Perlen je Möglichkeit am Anfang</translation>
    </message>
    <message>
        <source>win</source>
        <translation>Sieg</translation>
    </message>
    <message>
        <source>draw</source>
        <translation>Remis</translation>
    </message>
    <message>
        <source>loss</source>
        <translation>Niederlage</translation>
    </message>
    <message>
        <source>start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Learner</source>
        <translation>Bauart</translation>
    </message>
</context>
<context>
    <name>hexapawn::ShareDialog</name>
    <message>
        <source>Can you beat my robot?</source>
        <translation>Kannst du meinen Roboter schlagen?</translation>
    </message>
    <message>
        <source>Can you beat %1?</source>
        <translation>Kannst du %1 schlagen?</translation>
    </message>
    <message>
        <source>Share the robot</source>
        <translation>Roboter teilen</translation>
    </message>
    <message>
        <source>Only for handing in</source>
        <translation>Nur zum Abgeben</translation>
    </message>
    <message>
        <source>&amp;Save as a file…</source>
        <translation>Als Datei &amp;speichern …</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Your &amp;group:</source>
        <translation>Deine &amp;Gruppe:</translation>
    </message>
    <message>
        <source>This robot has played too many games for a link, which holds %L1 characters. Send it as a file.</source>
        <translation>Dieser Roboter hat zu viele Spiele für einen Link, denn der fasst %L1 Zeichen. Verschicke ihn als Datei.</translation>
    </message>
    <message>
        <source>Whoever opens this link plays against a copy of your robot. The games are in the link itself, and no server gets them.</source>
        <translation>Wer diesen Link öffnet, spielt gegen eine Kopie deines Roboters. Die Spiele stehen im Link selbst, und kein Server bekommt sie.</translation>
    </message>
    <message>
        <source>Send this code. It opens in any Hexapawn, with Edit &gt; Paste a link or code.</source>
        <translation>Verschicke diesen Code. Er öffnet sich in jedem Hexapawn mit Bearbeiten &gt; Link oder Code einfügen.</translation>
    </message>
</context>
<context>
    <name>hexapawn::SourceTabs</name>
    <message>
        <source>Typed</source>
        <translation>Getippt</translation>
    </message>
</context>
<context>
    <name>hexapawn::StripCard</name>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>hexapawn::Tab</name>
    <message>
        <source>This browser&apos;s storage is full, so your newest games go when the page closes. Use File &gt; Save to keep them.</source>
        <translation>Der Speicher dieses Browsers ist voll. Deine neuesten Spiele gehen verloren, wenn die Seite schließt. Mit Datei &gt; Speichern behältst du sie.</translation>
    </message>
    <message>
        <source>This browser does not let the page store anything, so your games go when the page closes. Use File &gt; Save to keep them.</source>
        <translation>Dieser Browser lässt die Seite nichts speichern. Deine Spiele gehen verloren, wenn die Seite schließt. Mit Datei &gt; Speichern behältst du sie.</translation>
    </message>
    <message>
        <source>Your machine has too many games for an exhibit in a browser. Start with a new machine, or use the desktop program.</source>
        <translation>Deine Maschine hat zu viele Spiele für ein Exponat im Browser. Beginne mit einer neuen Maschine oder nimm das Desktop-Programm.</translation>
    </message>
</context>
<context>
    <name>hexapawn::TrainDialog</name>
    <message>
        <source>It is unbeatable already.</source>
        <translation>Sie ist schon unschlagbar.</translation>
    </message>
    <message>
        <source>Learning is paused, so these games will teach it nothing.</source>
        <translation>Das Lernen pausiert, darum lernt sie aus diesen Spielen nichts.</translation>
    </message>
    <message>
        <source>Train the machine</source>
        <translation>Die Maschine trainieren</translation>
    </message>
    <message>
        <source>&amp;Until it is unbeatable</source>
        <translation>Bis sie &amp;unschlagbar ist</translation>
    </message>
    <message>
        <source>This many &amp;games:</source>
        <translation>So viele &amp;Spiele:</translation>
    </message>
    <message>
        <source>Number of games</source>
        <translation>Anzahl der Spiele</translation>
    </message>
    <message>
        <source>&amp;Watch</source>
        <translation>&amp;Zuschauen</translation>
    </message>
    <message>
        <source>&amp;Result at once</source>
        <translation>&amp;Ergebnis sofort</translation>
    </message>
    <message>
        <source>&amp;Opponent:</source>
        <translation>&amp;Gegner:</translation>
    </message>
    <message>
        <source>How long:</source>
        <translation>Wie lange:</translation>
    </message>
    <message>
        <source>Dials may never be unbeatable. Training then stops at the limit of 100,000 games.</source>
        <translation>Regler werden vielleicht nie unschlagbar. Das Training endet dann an der Grenze von 100.000 Spielen.</translation>
    </message>
</context>
<context>
    <name>hexapawn::TrainingBar</name>
    <message>
        <source>Training</source>
        <translation>Training</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Finish now</source>
        <translation>Sofort abschließen</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>%1: game %2 of %3</source>
        <translation>%1: Spiel %2 von %3</translation>
    </message>
    <message>
        <source>%1: game %2</source>
        <translation>%1: Spiel %2</translation>
    </message>
    <message>
        <source>Machine against machine</source>
        <translation>Maschine gegen Maschine</translation>
    </message>
    <message>
        <source>Speeding up</source>
        <translation>Steigend</translation>
    </message>
</context>
<context>
    <name>hexapawn::WayStrip</name>
    <message>
        <source>You can win this way</source>
        <translation>So kannst du gewinnen</translation>
    </message>
    <message>
        <source>This way is gone</source>
        <translation>Diesen Weg gibt es nicht mehr</translation>
    </message>
</context>
<context>
    <name>hexapawn::WorkshopPage</name>
    <message>
        <source>The game&apos;s name</source>
        <translation>Name des Spiels</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Beispiele</translation>
    </message>
    <message>
        <source>Share…</source>
        <translation>Teilen …</translation>
    </message>
    <message>
        <source>Who wins? Guess first!</source>
        <translation>Wer gewinnt? Rate zuerst!</translation>
    </message>
    <message>
        <source>Perfect play is a draw.</source>
        <translation>Perfektes Spiel endet unentschieden.</translation>
    </message>
    <message>
        <source>Perfect play wins for %1.</source>
        <translation>Bei perfektem Spiel gewinnt %1.</translation>
    </message>
    <message>
        <source>Play it!</source>
        <translation>Spielen!</translation>
    </message>
    <message>
        <source>Invent a game. The matchboxes will learn it!</source>
        <translation>Erfinde ein Spiel. Die Schachteln lernen es!</translation>
    </message>
    <message>
        <source>Name your game</source>
        <translation>Gib deinem Spiel einen Namen</translation>
    </message>
    <message>
        <source>%1: play it!</source>
        <translation>%1: Spielen!</translation>
    </message>
</context>
<context>
    <name>hexapawn::nim::NimEditor</name>
    <message>
        <source>Fewer sticks</source>
        <translation>Weniger Hölzchen</translation>
    </message>
    <message>
        <source>More sticks</source>
        <translation>Mehr Hölzchen</translation>
    </message>
    <message>
        <source>Whoever takes the last stick</source>
        <translation>Wer das letzte Hölzchen nimmt,</translation>
    </message>
    <message>
        <source>wins</source>
        <translation>gewinnt</translation>
    </message>
    <message>
        <source>loses</source>
        <translation>verliert</translation>
    </message>
    <message numerus="yes">
        <source>%Ln stick(s)</source>
        <translation>
            <numerusform>%Ln Hölzchen</numerusform>
            <numerusform>%Ln Hölzchen</numerusform>
        </translation>
    </message>
    <message>
        <source>Never two</source>
        <translation>Niemals zwei</translation>
    </message>
    <message>
        <source>Take 1, 3 or 4. Which numbers should you leave?</source>
        <translation>Nimm 1, 3 oder 4. Wie viele solltest du übrig lassen?</translation>
    </message>
    <message>
        <source>One or four</source>
        <translation>Eins oder vier</translation>
    </message>
    <message>
        <source>Does the pattern of good numbers repeat?</source>
        <translation>Wiederholt sich das Muster der guten Zahlen?</translation>
    </message>
    <message>
        <source>Not the last!</source>
        <translation>Nicht das letzte!</translation>
    </message>
    <message>
        <source>The last stick loses. How does the secret change?</source>
        <translation>Das letzte Hölzchen verliert. Wie ändert sich das Geheimnis?</translation>
    </message>
    <message>
        <source>Sticks</source>
        <translation>Hölzchen</translation>
    </message>
</context>
<context>
    <name>hexapawn::nim::TakeTicks</name>
    <message>
        <source>A move may take 1, or</source>
        <translation>Ein Zug darf 1 nehmen, oder</translation>
    </message>
    <message>
        <source>%1, ticked</source>
        <translation>%1, angehakt</translation>
    </message>
    <message>
        <source>%1, not ticked</source>
        <translation>%1, nicht angehakt</translation>
    </message>
</context>
<context>
    <name>hexapawn::pawns::PawnEditor</name>
    <message>
        <source>Narrower</source>
        <translation>Schmaler</translation>
    </message>
    <message>
        <source>Wider</source>
        <translation>Breiter</translation>
    </message>
    <message>
        <source>Shorter</source>
        <translation>Niedriger</translation>
    </message>
    <message>
        <source>Taller</source>
        <translation>Höher</translation>
    </message>
    <message>
        <source>ahead</source>
        <translation>geradeaus</translation>
    </message>
    <message>
        <source>at a slant</source>
        <translation>schräg</translation>
    </message>
    <message>
        <source>both ways</source>
        <translation>auf beide Arten</translation>
    </message>
    <message>
        <source>A pawn steps</source>
        <translation>Ein Bauer zieht</translation>
    </message>
    <message>
        <source>A pawn captures</source>
        <translation>Ein Bauer schlägt</translation>
    </message>
    <message>
        <source>never</source>
        <translation>nie</translation>
    </message>
    <message>
        <source>A side that can capture</source>
        <translation>Wer schlagen kann,</translation>
    </message>
    <message>
        <source>may</source>
        <translation>darf</translation>
    </message>
    <message>
        <source>must</source>
        <translation>muss</translation>
    </message>
    <message>
        <source>A side with no move</source>
        <translation>Wer keinen Zug hat,</translation>
    </message>
    <message>
        <source>loses</source>
        <translation>verliert</translation>
    </message>
    <message>
        <source>wins</source>
        <translation>gewinnt</translation>
    </message>
    <message>
        <source>draws</source>
        <translation>spielt remis</translation>
    </message>
    <message>
        <source>%1 wide</source>
        <translation>%1 breit</translation>
    </message>
    <message>
        <source>%1 tall</source>
        <translation>%1 hoch</translation>
    </message>
    <message>
        <source>Is it better to move first, or second?</source>
        <translation>Ist es besser, anzufangen, oder nicht?</translation>
    </message>
    <message>
        <source>The smallest</source>
        <translation>Das kleinste</translation>
    </message>
    <message>
        <source>Can you draw every possible game on one sheet?</source>
        <translation>Kannst du alle möglichen Spiele auf ein Blatt zeichnen?</translation>
    </message>
    <message>
        <source>Two against three</source>
        <translation>Zwei gegen drei</translation>
    </message>
    <message>
        <source>Is moving first worth a whole pawn?</source>
        <translation>Ist der erste Zug einen ganzen Bauern wert?</translation>
    </message>
    <message>
        <source>A rock</source>
        <translation>Ein Fels</translation>
    </message>
    <message>
        <source>Whom does the rock help more?</source>
        <translation>Wem hilft der Fels mehr?</translation>
    </message>
    <message>
        <source>Berolina pawns</source>
        <translation>Berolina-Bauern</translation>
    </message>
    <message>
        <source>Step and capture are swapped. Does the winner change too?</source>
        <translation>Ziehen und Schlagen sind vertauscht. Wechselt auch der Sieger?</translation>
    </message>
    <message>
        <source>Breakthrough</source>
        <translation>Durchbruch</translation>
    </message>
    <message>
        <source>Can a pawn ever be stuck here?</source>
        <translation>Kann ein Bauer hier je feststecken?</translation>
    </message>
    <message>
        <source>Breakthrough, taller</source>
        <translation>Durchbruch, höher</translation>
    </message>
    <message>
        <source>Why does one more row need so many more boxes?</source>
        <translation>Warum braucht eine Reihe mehr so viel mehr Schachteln?</translation>
    </message>
    <message>
        <source>Dawson&apos;s chess</source>
        <translation>Dawsons Schach</translation>
    </message>
    <message>
        <source>Capturing is a must. Can you use that as a trap?</source>
        <translation>Schlagen ist Pflicht. Kannst du daraus eine Falle bauen?</translation>
    </message>
    <message>
        <source>Dawson&apos;s chess, 4 wide</source>
        <translation>Dawsons Schach, 4 breit</translation>
    </message>
    <message>
        <source>Does one more column change who wins?</source>
        <translation>Ändert eine Spalte mehr, wer gewinnt?</translation>
    </message>
    <message>
        <source>Dawson&apos;s chess, 5 wide</source>
        <translation>Dawsons Schach, 5 breit</translation>
    </message>
    <message>
        <source>Can you guess the winner from the narrower boards?</source>
        <translation>Verraten dir die schmaleren Bretter den Sieger?</translation>
    </message>
    <message>
        <source>Stalemate</source>
        <translation>Patt</translation>
    </message>
    <message>
        <source>Being blocked is a draw. Can anyone still force a win?</source>
        <translation>Blockiert heißt unentschieden. Kann noch jemand den Sieg erzwingen?</translation>
    </message>
    <message>
        <source>Blocked wins</source>
        <translation>Blockiert gewinnt</translation>
    </message>
    <message>
        <source>Which good moves of Hexapawn are bad now?</source>
        <translation>Welche guten Züge aus Hexapawn sind jetzt schlecht?</translation>
    </message>
    <message>
        <source>Pawns</source>
        <translation>Bauern</translation>
    </message>
</context>
<context>
    <name>hexapawn::pawns::StartBoard</name>
    <message>
        <source>The start</source>
        <translation>Die Startaufstellung</translation>
    </message>
    <message>
        <source>Choose a piece below the board, and then squares. On a square, you can also type W, B, # for a rock, or Delete.</source>
        <translation>Wähle unter dem Brett eine Figur und dann Felder. Auf einem Feld kannst du auch W, B, # für einen Felsen oder Entf tippen.</translation>
    </message>
    <message>
        <source>Take away</source>
        <translation>Wegnehmen</translation>
    </message>
    <message>
        <source>White pawn</source>
        <translation>Weißer Bauer</translation>
    </message>
    <message>
        <source>Black pawn</source>
        <translation>Schwarzer Bauer</translation>
    </message>
    <message>
        <source>Rock</source>
        <translation>Fels</translation>
    </message>
</context>
</TS>
