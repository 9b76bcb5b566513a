<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr" sourcelanguage="en">
<context>
    <name>Answer</name>
    <message>
        <source>over %1</source>
        <translation>plus de %1</translation>
    </message>
    <message>
        <source>Most machines did not become unbeatable in this run.</source>
        <translation>La plupart des machines ne sont pas devenues imbattables cette fois.</translation>
    </message>
    <message>
        <source>Unbeatable in %1.</source>
        <translation>Imbattable en %1.</translation>
    </message>
    <message>
        <source>Out of beads: %1 of the machines.</source>
        <translation>À court de perles&#xa0;: %1 des machines.</translation>
    </message>
    <message>
        <source>Most often out of beads: %1.</source>
        <translation>Le plus souvent à court de perles&#xa0;: %1.</translation>
    </message>
    <message>
        <source>About equally fast: %1.</source>
        <translation>À peu près à égalité&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Fastest: %1. Unbeatable in only %2.</source>
        <translation>En tête&#xa0;: %1. Imbattable en seulement %2.</translation>
    </message>
    <message>
        <source>Games until half of %1 new machines are unbeatable. Shorter is faster.</source>
        <translation>Parties pour que la moitié de %1 machines neuves soient imbattables. Plus c&apos;est court, plus c&apos;est rapide.</translation>
    </message>
    <message>
        <source>Of %1 new machines, those that ran out of beads in %2.</source>
        <translation>Sur %1 machines neuves, celles à court de perles en %2.</translation>
    </message>
    <message>
        <source>%1 so far</source>
        <translation>déjà %1</translation>
    </message>
</context>
<context>
    <name>Arguments</name>
    <message>
        <source>unexpected argument %1</source>
        <translation>argument inattendu&#xa0;: %1</translation>
    </message>
    <message>
        <source>--%1 is needed, with a value</source>
        <translation>il faut --%1, avec une valeur</translation>
    </message>
    <message>
        <source>%1 is not a whole number from %2 to %3</source>
        <translation>%1 n&apos;est pas un nombre entier de %2 à %3</translation>
    </message>
    <message>
        <source>standard output cannot be written</source>
        <translation>impossible d&apos;écrire sur la sortie standard</translation>
    </message>
    <message>
        <source>Try &quot;%1 --help&quot;.</source>
        <translation>Essaie «&#xa0;%1 --help&#xa0;».</translation>
    </message>
</context>
<context>
    <name>AudioWords</name>
    <message>
        <source>Turn the so&amp;und on</source>
        <translation>Activer le &amp;son</translation>
    </message>
    <message>
        <source>M&amp;ute the sound</source>
        <translation>Couper le &amp;son</translation>
    </message>
    <message>
        <source>Muted</source>
        <translation>Muet</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Son</translation>
    </message>
    <message>
        <source>No so&amp;und device</source>
        <translation>Pas de sortie &amp;son</translation>
    </message>
    <message>
        <source>No sound</source>
        <translation>Pas de son</translation>
    </message>
    <message>
        <source>Read aloud</source>
        <translation>Lire à voix haute</translation>
    </message>
    <message>
        <source>No voice for this language is installed</source>
        <translation>Aucune voix n&apos;est installée pour cette langue</translation>
    </message>
</context>
<context>
    <name>Background</name>
    <message>
        <source>The game and the matchboxes</source>
        <translation>Le jeu et les boîtes d&apos;allumettes</translation>
    </message>
    <message>
        <source>A position is where all the pawns stand. The machine has a box for each of its positions, and in it a bead for each move. It picks a bead by chance, and after a loss gives up the bead that was to blame.</source>
        <translation>Une position, c&apos;est la place de tous les pions. La machine a une boîte par position, avec une perle par coup. Elle tire une perle au hasard et, après une défaite, perd la perle fautive.</translation>
    </message>
    <message>
        <source>Each flag beside the robot is a way to beat it: a whole game that you can still win. A “beginner” is random play, and an “expert” is the best play there is.</source>
        <translation>Chaque fanion près du robot est une façon de le battre&#xa0;: une partie entière que l&apos;on peut encore gagner. Un «&#xa0;débutant&#xa0;» joue au hasard, un «&#xa0;expert&#xa0;» joue le mieux possible.</translation>
    </message>
    <message>
        <source>The pupils&apos; devices</source>
        <translation>Les appareils des élèves</translation>
    </message>
    <message>
        <source>Each device needs Hexapawn: this program, or the file hexapawn.html in a browser. If that file is on the web, send each step&apos;s “Link for pupils”. If not, pupils open Game &gt; Lessons about AI, and press the same “Set up” as you.</source>
        <translation>Il faut Hexapawn sur chaque appareil&#xa0;: ce programme, ou le fichier hexapawn.html dans un navigateur. Si ce fichier est en ligne, envoyez le «&#xa0;Lien pour les élèves&#xa0;» de chaque étape. Sinon, les élèves ouvrent Jeu &gt; Leçons sur l&apos;IA et appuient sur le même «&#xa0;Préparer&#xa0;» que vous.</translation>
    </message>
    <message>
        <source>no dial turns</source>
        <translation>aucun cadran ne tourne</translation>
    </message>
    <message>
        <source>The dials</source>
        <translation>Les cadrans</translation>
    </message>
    <message>
        <source>A clue is something that a move does, and each clue has a dial. A move&apos;s score is the sum of its clues&apos; dials. The machine plays the highest score.</source>
        <translation>Un critère décrit ce que fait un coup, et chaque critère a son cadran. La note d&apos;un coup est la somme des cadrans de ses critères. La machine joue le coup le mieux noté.</translation>
    </message>
    <message>
        <source>After a loss, each clue of the winner&apos;s moves goes up by 1, and each clue of the machine&apos;s moves down by 1. A clue does not count where every possible move had it. Here White wins:</source>
        <translation>Après une défaite, chaque critère des coups du gagnant monte de 1, et chaque critère des coups de la machine baisse de 1. Un critère commun à tous les coups possibles ne compte pas. Ici, les Blancs gagnent&#xa0;:</translation>
    </message>
    <message>
        <source>Ask whoever gave you Hexapawn for that file.</source>
        <translation>Demandez ce fichier à qui vous a fourni Hexapawn.</translation>
    </message>
</context>
<context>
    <name>BeadStory</name>
    <message>
        <source>taken away</source>
        <translation>retirée</translation>
    </message>
    <message>
        <source>%1 chance</source>
        <translation>%1 de chances</translation>
    </message>
    <message>
        <source>A losing move: whatever it tries next, you can win.</source>
        <translation>Un coup perdant&#xa0;: quoi qu&apos;elle tente ensuite, tu peux gagner.</translation>
    </message>
    <message>
        <source>A winning move: whatever you try next, it can win.</source>
        <translation>Un coup gagnant&#xa0;: quoi que tu tentes ensuite, elle peut gagner.</translation>
    </message>
    <message>
        <source>Never drawn.</source>
        <translation>Jamais tirée.</translation>
    </message>
    <message numerus="yes">
        <source>Drawn %Ln time(s).</source>
        <translation>
            <numerusform>Tirée %Ln fois.</numerusform>
            <numerusform>Tirée %Ln fois.</numerusform>
        </translation>
    </message>
    <message>
        <source>Wins have earned it %1.</source>
        <translation>Les victoires lui ont rapporté %1.</translation>
    </message>
    <message>
        <source>Defeats have cost it %1, last in game %2.</source>
        <translation>Les défaites lui ont coûté %1, la dernière fois à la partie %2.</translation>
    </message>
    <message>
        <source>It went when the machine lost game %1.</source>
        <translation>Elle a été retirée quand la machine a perdu la partie %1.</translation>
    </message>
    <message>
        <source>After it, box %1 had only one bead: no choice, so no blame.</source>
        <translation>Ensuite, la boîte %1 n&apos;avait qu&apos;une perle&#xa0;: pas de choix, donc pas de faute.</translation>
    </message>
    <message>
        <source>Wins and draws have earned it %1.</source>
        <translation>Les victoires et les matchs nuls lui ont rapporté %1.</translation>
    </message>
    <message>
        <source>With perfect play, nobody wins.</source>
        <translation>En jouant parfaitement, personne ne gagne.</translation>
    </message>
</context>
<context>
    <name>Brain</name>
    <message>
        <source>This brain has played 100,000 games, which is the limit.</source>
        <translation>Ce cerveau a joué 100&#xa0;000 parties&#xa0;: c&apos;est la limite.</translation>
    </message>
    <message>
        <source>All of the machine&apos;s first boxes are empty, so it can only resign.</source>
        <translation>Les premières boîtes de la machine sont toutes vides&#xa0;: elle ne peut qu&apos;abandonner.</translation>
    </message>
</context>
<context>
    <name>BrainFile</name>
    <message>
        <source>%1 is not 16 hexadecimal digits</source>
        <translation>%1 n&apos;est pas une suite de 16 chiffres hexadécimaux</translation>
    </message>
    <message>
        <source>%1 is not a legal move for this box</source>
        <translation>%1 n&apos;est pas un coup permis pour cette boîte</translation>
    </message>
    <message>
        <source>the count is %1, which contradicts the games: they leave %2</source>
        <translation>le nombre est %1, ce qui contredit les parties&#xa0;: elles en laissent %2</translation>
    </message>
    <message>
        <source>unknown box %1</source>
        <translation>boîte inconnue&#xa0;: %1</translation>
    </message>
    <message>
        <source>box %1 (%2)</source>
        <translation>boîte %1 (%2)</translation>
    </message>
    <message>
        <source>the dial stands at %1, which contradicts the games: they leave it at %2</source>
        <translation>le cadran est à %1, ce qui contredit les parties&#xa0;: elles le laissent à %2</translation>
    </message>
</context>
<context>
    <name>Challenge</name>
    <message>
        <source>Again, in fewer games</source>
        <translation>Refaire en moins de parties</translation>
    </message>
    <message>
        <source>Swap sides and win its way</source>
        <translation>Changer de camp et l&apos;imiter</translation>
    </message>
    <message>
        <source>Print the real thing</source>
        <translation>Imprimer pour de vrai</translation>
    </message>
    <message>
        <source>Do it in under %1!</source>
        <translation>Réussis en moins de %1&#xa0;!</translation>
    </message>
    <message>
        <source>Now you are %1.</source>
        <translation>Ton nouveau camp&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Teach it a bigger game</source>
        <translation>Lui apprendre un jeu plus grand</translation>
    </message>
    <message>
        <source>Win the way that I did!</source>
        <translation>Gagne comme moi&#xa0;!</translation>
    </message>
    <message>
        <source>Teach me!</source>
        <translation>Apprends-moi&#xa0;!</translation>
    </message>
    <message>
        <source>Invent a game</source>
        <translation>Inventer un jeu</translation>
    </message>
    <message>
        <source>Meet the dial robot</source>
        <translation>Voici le robot à cadrans</translation>
    </message>
    <message>
        <source>I have no boxes, only dials.</source>
        <translation>Je n&apos;ai pas de boîtes, mais des cadrans.</translation>
    </message>
</context>
<context>
    <name>ClassCommands</name>
    <message>
        <source>the group “%1” has changed or left the class meanwhile</source>
        <translation>entre-temps, le groupe «&#xa0;%1&#xa0;» a changé ou a quitté la classe</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Groupe</translation>
    </message>
    <message>
        <source>The group&apos;s name:</source>
        <translation>Nom du groupe&#xa0;:</translation>
    </message>
    <message>
        <source>Add files to the class</source>
        <translation>Ajouter des fichiers à la classe</translation>
    </message>
    <message>
        <source>“%1” could not be added.</source>
        <translation>Impossible d&apos;ajouter «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>The class was left as it is.</source>
        <translation>La classe n&apos;a pas été modifiée.</translation>
    </message>
    <message>
        <source>Delete “%1”? Its games will be under File &gt; Recover.</source>
        <translation>Supprimer «&#xa0;%1&#xa0;»&#xa0;? Ses parties seront dans Fichier &gt; Récupérer.</translation>
    </message>
    <message>
        <source>The class could not be deleted.</source>
        <translation>Impossible de supprimer la classe.</translation>
    </message>
</context>
<context>
    <name>ClassFigures</name>
    <message>
        <source>The whole class</source>
        <translation>Toute la classe</translation>
    </message>
    <message numerus="yes">
        <source>%Ln way(s) left</source>
        <translation>
            <numerusform>encore %Ln façon</numerusform>
            <numerusform>encore %Ln façons</numerusform>
        </translation>
    </message>
    <message>
        <source>loses %1 at worst</source>
        <translation>perd %1 au pire</translation>
    </message>
    <message>
        <source>Together: %1.</source>
        <translation>Ensemble&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Press Pool to teach one machine from all groups&apos; games.</source>
        <translation>Appuie sur Réunir pour qu&apos;une machine apprenne des parties de tous les groupes.</translation>
    </message>
    <message>
        <source>%1 groups</source>
        <translation>%1 groupes</translation>
    </message>
    <message numerus="yes">
        <source>unbeatable after %Ln game(s)</source>
        <translation>
            <numerusform>imbattable après %Ln partie</numerusform>
            <numerusform>imbattable après %Ln parties</numerusform>
        </translation>
    </message>
    <message>
        <source>Together, the class learned faster than any group.</source>
        <translation>Ensemble, la classe a appris plus vite que chaque groupe.</translation>
    </message>
    <message numerus="yes">
        <source>Together: unbeatable after %Ln game(s) each.</source>
        <translation>
            <numerusform>Ensemble&#xa0;: imbattable après %Ln partie par groupe.</numerusform>
            <numerusform>Ensemble&#xa0;: imbattable après %Ln parties par groupe.</numerusform>
        </translation>
    </message>
    <message>
        <source>Best alone: %1, %2.</source>
        <translation>Meilleur groupe seul&#xa0;: %1, %2.</translation>
    </message>
</context>
<context>
    <name>ClassFile</name>
    <message>
        <source>group %1</source>
        <translation>groupe %1</translation>
    </message>
    <message>
        <source>a class&apos;s name has at most %1 letters</source>
        <translation>le nom d&apos;une classe a au plus %1 lettres</translation>
    </message>
    <message>
        <source>%1 is not a date such as 2026-03-31</source>
        <translation>%1 n&apos;est pas une date comme 2026-03-31</translation>
    </message>
    <message>
        <source>%1 is not a number of up to 16 hexadecimal digits</source>
        <translation>%1 n&apos;est pas un nombre d&apos;au plus 16 chiffres hexadécimaux</translation>
    </message>
</context>
<context>
    <name>Classroom</name>
    <message>
        <source>Group %1</source>
        <translation>Groupe %1</translation>
    </message>
    <message>
        <source>a class holds at most %1 groups</source>
        <translation>une classe compte au plus %1 groupes</translation>
    </message>
    <message>
        <source>a class holds at most 100,000 games in all</source>
        <translation>une classe contient au plus 100&#xa0;000 parties en tout</translation>
    </message>
    <message>
        <source>this machine is of another kind than those of the class: its game, side, learner, boxes or rule differ. Edit &gt; New class starts a class for another kind</source>
        <translation>cette machine n&apos;est pas du même type que celles de la classe&#xa0;: son jeu, son camp, sa façon d&apos;apprendre, ses boîtes ou sa règle diffèrent. Édition &gt; Nouvelle classe crée une classe pour un autre type</translation>
    </message>
</context>
<context>
    <name>CurvePainter</name>
    <message>
        <source>unbeatable after game %1</source>
        <translation>imbattable après la partie %1</translation>
    </message>
    <message>
        <source>A new machine</source>
        <translation>Une machine neuve</translation>
    </message>
    <message>
        <source>Game %1: the machine won</source>
        <translation>Partie %1&#xa0;: la machine a gagné</translation>
    </message>
    <message>
        <source>Game %1: the machine lost</source>
        <translation>Partie %1&#xa0;: la machine a perdu</translation>
    </message>
    <message>
        <source>Its chance of winning the next:</source>
        <translation>Ses chances de gagner la suivante&#xa0;:</translation>
    </message>
    <message>
        <source>%1 against random play</source>
        <translation>%1 contre un jeu au hasard</translation>
    </message>
    <message>
        <source>%1 against best play</source>
        <translation>%1 contre le meilleur jeu</translation>
    </message>
    <message>
        <source>Game %1: a draw</source>
        <translation>Partie %1&#xa0;: match nul</translation>
    </message>
    <message>
        <source>Its chance of not losing the next:</source>
        <translation>Ses chances de ne pas perdre ensuite&#xa0;:</translation>
    </message>
    <message>
        <source>%1 (helped)</source>
        <translation>%1 (avec aide)</translation>
    </message>
</context>
<context>
    <name>DialCaptions</name>
    <message>
        <source>I play the move with the highest score!</source>
        <translation>Je joue le coup le mieux noté&#xa0;!</translation>
    </message>
    <message>
        <source>I have only one move.</source>
        <translation>Je n&apos;ai qu&apos;un seul coup.</translation>
    </message>
    <message>
        <source>My best scores are equal. Chance decides!</source>
        <translation>Mes meilleures notes sont égales. Le hasard décide&#xa0;!</translation>
    </message>
    <message>
        <source>“%1” goes up by %2.</source>
        <translation>«&#xa0;%1&#xa0;» monte de %2.</translation>
    </message>
    <message>
        <source>“%1” goes down by %2.</source>
        <translation>«&#xa0;%1&#xa0;» baisse de %2.</translation>
    </message>
    <message>
        <source>Learning is paused, so my dials stay.</source>
        <translation>Apprentissage en pause&#xa0;: mes cadrans restent fixes.</translation>
    </message>
    <message>
        <source>No dial turns. My clues cannot tell why!</source>
        <translation>Rien ne tourne. Mes critères n&apos;expliquent rien&#xa0;!</translation>
    </message>
    <message>
        <source>Oops, I undid a lesson. Flags came back!</source>
        <translation>Oups, j&apos;ai désappris. Des fanions reviennent&#xa0;!</translation>
    </message>
    <message>
        <source>Now I will play more like you.</source>
        <translation>Je vais t&apos;imiter un peu.</translation>
    </message>
    <message>
        <source>My dials stay as they are.</source>
        <translation>Mes cadrans ne bougent pas.</translation>
    </message>
    <message>
        <source>Just as many ways to beat me.</source>
        <translation>Toujours autant de façons de me battre.</translation>
    </message>
    <message>
        <source>“%1” is at %2.</source>
        <translation>«&#xa0;%1&#xa0;» est à %2.</translation>
    </message>
    <message>
        <source>These dials make me unbeatable!</source>
        <translation>Ces cadrans me rendent imbattable&#xa0;!</translation>
    </message>
    <message>
        <source>Good turn! Flags fell.</source>
        <translation>Bien réglé&#xa0;! Des fanions tombent.</translation>
    </message>
    <message>
        <source>Oops! Flags came back.</source>
        <translation>Oups&#xa0;! Des fanions reviennent.</translation>
    </message>
    <message>
        <source>New dials need a new game.</source>
        <translation>Nouveau réglage, nouvelle partie.</translation>
    </message>
</context>
<context>
    <name>DialsJson</name>
    <message>
        <source>%1 is not a number of games</source>
        <translation>%1 n&apos;est pas un nombre de parties</translation>
    </message>
    <message>
        <source>the dials are turned after game %1, but the games end with game %2</source>
        <translation>les cadrans sont tournés après la partie %1, mais la dernière est la partie %2</translation>
    </message>
</context>
<context>
    <name>Disk</name>
    <message>
        <source>there is no such file</source>
        <translation>ce fichier n&apos;existe pas</translation>
    </message>
    <message>
        <source>this is a folder, not a file</source>
        <translation>c&apos;est un dossier, pas un fichier</translation>
    </message>
    <message>
        <source>the file cannot be read (%1)</source>
        <translation>impossible de lire le fichier (%1)</translation>
    </message>
    <message>
        <source>the folder cannot be created (%1)</source>
        <translation>impossible de créer le dossier (%1)</translation>
    </message>
    <message>
        <source>this is a folder or a device, not a file</source>
        <translation>c&apos;est un dossier ou un périphérique, pas un fichier</translation>
    </message>
    <message>
        <source>its folder does not exist</source>
        <translation>son dossier n&apos;existe pas</translation>
    </message>
    <message>
        <source>the file is read-only</source>
        <translation>le fichier est en lecture seule</translation>
    </message>
    <message>
        <source>the file cannot be written (%1)</source>
        <translation>impossible d&apos;écrire le fichier (%1)</translation>
    </message>
    <message>
        <source>the disk is full</source>
        <translation>le disque est plein</translation>
    </message>
    <message>
        <source>the disk is full or no longer there</source>
        <translation>le disque est plein ou n&apos;est plus là</translation>
    </message>
    <message>
        <source>another program has the file open; close it there and try again</source>
        <translation>le fichier est ouvert dans un autre programme&#xa0;; ferme-le là-bas et réessaie</translation>
    </message>
</context>
<context>
    <name>DocumentFile</name>
    <message>
        <source>the file is empty</source>
        <translation>le fichier est vide</translation>
    </message>
    <message>
        <source>the file must start with {, but %1 stands before that; delete that text</source>
        <translation>le fichier doit commencer par {, mais il y a %1 avant&#xa0;; supprime ce texte</translation>
    </message>
    <message>
        <source>this is not a Hexapawn brain, duel or class: it starts with %1</source>
        <translation>ce n&apos;est ni un cerveau, ni un duel, ni une classe d&apos;Hexapawn&#xa0;: le fichier commence par %1</translation>
    </message>
    <message>
        <source>this is not a Hexapawn brain, duel or class: its &quot;format&quot; is not &quot;%1&quot;, &quot;%2&quot; or &quot;%3&quot;</source>
        <translation>ce n&apos;est ni un cerveau, ni un duel, ni une classe d&apos;Hexapawn&#xa0;: son &quot;format&quot; n&apos;est ni &quot;%1&quot;, ni &quot;%2&quot;, ni &quot;%3&quot;</translation>
    </message>
    <message>
        <source>this file has format version %1 and needs a newer Hexapawn; this one reads up to version %2</source>
        <translation>ce fichier est au format version %1 et demande un Hexapawn plus récent&#xa0;; celui-ci lit jusqu&apos;à la version %2</translation>
    </message>
    <message>
        <source>a brain</source>
        <translation>un cerveau</translation>
    </message>
    <message>
        <source>a duel</source>
        <translation>un duel</translation>
    </message>
    <message>
        <source>a class</source>
        <translation>une classe</translation>
    </message>
    <message>
        <source>the file holds %1, and %2 is needed here</source>
        <translation>le fichier contient %1, alors qu&apos;il faut ici %2</translation>
    </message>
</context>
<context>
    <name>DuelFile</name>
    <message>
        <source>this machine is made for another side or another game</source>
        <translation>cette machine est faite pour un autre camp ou un autre jeu</translation>
    </message>
    <message>
        <source>the second machine cannot have played game %1</source>
        <translation>la seconde machine ne peut pas avoir joué la partie %1</translation>
    </message>
</context>
<context>
    <name>Family</name>
    <message>
        <source>a game&apos;s name has at most %1 letters</source>
        <translation>le nom d&apos;un jeu a au plus %1 lettres</translation>
    </message>
    <message>
        <source>give %1 or %2, not both</source>
        <translation>indique %1 ou %2, pas les deux</translation>
    </message>
</context>
<context>
    <name>FileCommands</name>
    <message>
        <source>Open a brain</source>
        <translation>Ouvrir un cerveau</translation>
    </message>
    <message>
        <source>Save the brain</source>
        <translation>Enregistrer le cerveau</translation>
    </message>
    <message>
        <source>brain</source>
        <translation>cerveau</translation>
    </message>
    <message>
        <source>Brain recovered</source>
        <translation>Cerveau récupéré</translation>
    </message>
    <message>
        <source>Brain opened</source>
        <translation>Cerveau ouvert</translation>
    </message>
    <message>
        <source>Brain saved</source>
        <translation>Cerveau enregistré</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Ouvrir</translation>
    </message>
    <message>
        <source>Your old brain is under File &gt; Recover.</source>
        <translation>Ton ancien cerveau est dans Fichier &gt; Récupérer.</translation>
    </message>
    <message>
        <source>Duel saved</source>
        <translation>Duel enregistré</translation>
    </message>
    <message>
        <source>The file&apos;s other games are under File &gt; Recover.</source>
        <translation>Les autres parties du fichier sont dans Fichier &gt; Récupérer.</translation>
    </message>
    <message>
        <source>“%1” is saved. What the file held before could not be read, and is kept, unchanged, as %2</source>
        <translation>«&#xa0;%1&#xa0;» est enregistré. L&apos;ancien contenu du fichier était illisible&#xa0;; il est conservé tel quel sous le nom %2</translation>
    </message>
    <message>
        <source>duel</source>
        <translation>duel</translation>
    </message>
    <message>
        <source>class</source>
        <translation>classe</translation>
    </message>
    <message>
        <source>Save the duel</source>
        <translation>Enregistrer le duel</translation>
    </message>
    <message>
        <source>Save the class</source>
        <translation>Enregistrer la classe</translation>
    </message>
    <message>
        <source>this machine plays the other side; open it there</source>
        <translation>cette machine joue dans l&apos;autre camp&#xa0;; ouvre-la de ce côté-là</translation>
    </message>
    <message numerus="yes">
        <source>I have played %Ln game(s).</source>
        <translation>
            <numerusform>J&apos;ai joué %Ln partie.</numerusform>
            <numerusform>J&apos;ai joué %Ln parties.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>FileLists</name>
    <message>
        <source>Open &amp;recent</source>
        <translation>Fichiers &amp;récents</translation>
    </message>
    <message>
        <source>No files yet</source>
        <translation>Pas encore de fichier</translation>
    </message>
    <message>
        <source>A class, put aside %1</source>
        <translation>Une classe, mise de côté le %1</translation>
    </message>
    <message>
        <source>%1, from a duel on %2</source>
        <translation>%1, d&apos;un duel du %2</translation>
    </message>
    <message>
        <source>A duel with %1, put aside %2</source>
        <translation>Un duel de %1, mis de côté le %2</translation>
    </message>
    <message>
        <source>A class with %1, put aside %2</source>
        <translation>Une classe avec %1, mise de côté le %2</translation>
    </message>
    <message>
        <source>Reco&amp;ver</source>
        <translation>Ré&amp;cupérer</translation>
    </message>
    <message>
        <source>Older brains and duels…</source>
        <translation>Cerveaux et duels plus anciens…</translation>
    </message>
    <message>
        <source>Older classes…</source>
        <translation>Classes plus anciennes…</translation>
    </message>
    <message>
        <source>No unsaved games have been replaced</source>
        <translation>Aucune partie non enregistrée n&apos;a été remplacée</translation>
    </message>
    <message>
        <source>A brain with %1, put aside %2</source>
        <translation>Un cerveau avec %1, mis de côté le %2</translation>
    </message>
    <message>
        <source>Download the unreadable file of %1</source>
        <translation>Télécharger le fichier illisible du %1</translation>
    </message>
    <message>
        <source>an invented game</source>
        <translation>un jeu inventé</translation>
    </message>
</context>
<context>
    <name>GameGraph</name>
    <message>
        <source>a position can come up with either side to move</source>
        <translation>une même position peut se présenter au tour de chaque camp</translation>
    </message>
    <message>
        <source>a position can come twice, so a game might never end</source>
        <translation>une position peut revenir, donc une partie pourrait ne jamais finir</translation>
    </message>
    <message>
        <source>The game has more than 65,535 positions, and real matchboxes for them would fill a room.</source>
        <translation>Le jeu a plus de 65&#xa0;535 positions&#xa0;: de vraies boîtes d&apos;allumettes rempliraient une pièce.</translation>
    </message>
    <message>
        <source>A position has more than %1 moves, and beads come in only %1 kinds.</source>
        <translation>Une position a plus de %1 coups, et il n&apos;y a que %1 sortes de perles.</translation>
    </message>
    <message>
        <source>A game can last more than %1 turns.</source>
        <translation>Une partie peut durer plus de %1 tours.</translation>
    </message>
</context>
<context>
    <name>GameReport</name>
    <message>
        <source>Out of box %1 came %2: %3.</source>
        <translation>De la boîte %1 sort %2&#xa0;: %3.</translation>
    </message>
    <message>
        <source>The other machine gives up.</source>
        <translation>L&apos;autre machine abandonne.</translation>
    </message>
    <message>
        <source>This rule takes no bead away.</source>
        <translation>Cette règle ne retire aucune perle.</translation>
    </message>
    <message>
        <source>Every bead was alone, so none can go.</source>
        <translation>Chaque perle était seule&#xa0;: aucune ne part.</translation>
    </message>
    <message>
        <source>Box %3 keeps its only bead, so an earlier move is to blame: %1 leaves box %2.</source>
        <translation>La boîte %3 garde sa seule perle. La faute vient donc d&apos;un coup précédent&#xa0;: %1 quitte la boîte %2.</translation>
    </message>
    <message>
        <source>My box is empty, so I give up.</source>
        <translation>Ma boîte est vide, alors j&apos;abandonne.</translation>
    </message>
    <message>
        <source>Learning is paused, so my beads stay.</source>
        <translation>Apprentissage en pause&#xa0;: mes perles restent.</translation>
    </message>
    <message>
        <source>I keep all my beads.</source>
        <translation>Je garde toutes mes perles.</translation>
    </message>
    <message>
        <source>Every box that I used gains beads.</source>
        <translation>Chaque boîte utilisée gagne des perles.</translation>
    </message>
    <message>
        <source>I drew no bead, so I lose none.</source>
        <translation>Aucune perle tirée, donc aucune perdue.</translation>
    </message>
    <message>
        <source>Every box that I used loses beads.</source>
        <translation>Chaque boîte utilisée perd des perles.</translation>
    </message>
    <message>
        <source>That bead made me lose. Out it goes!</source>
        <translation>Cette perle m&apos;a fait perdre. Dehors&#xa0;!</translation>
    </message>
    <message>
        <source>My last bead was alone. An earlier one goes!</source>
        <translation>Ma dernière perle était seule. Une autre part&#xa0;!</translation>
    </message>
    <message>
        <source>My last move lost, so %1 leaves box %2.</source>
        <translation>Mon dernier coup a perdu&#xa0;: %1 quitte la boîte %2.</translation>
    </message>
    <message>
        <source>I was just lucky. I never plan.</source>
        <translation>Juste de la chance&#xa0;! Aucun plan.</translation>
    </message>
    <message>
        <source>That first move can&apos;t beat me any more.</source>
        <translation>Ce premier coup ne me bat plus.</translation>
    </message>
    <message>
        <source>One box is useless now. It shrinks!</source>
        <translation>Une boîte ne sert plus. Elle rétrécit&#xa0;!</translation>
    </message>
    <message>
        <source>%1 boxes are useless now. They shrink!</source>
        <translation>%1 boîtes ne servent plus. Elles rétrécissent&#xa0;!</translation>
    </message>
</context>
<context>
    <name>GamesJson</name>
    <message>
        <source>%1 is not the next range of games from 1 to %2</source>
        <translation>%1 n&apos;est pas la plage suivante des parties de 1 à %2</translation>
    </message>
    <message>
        <source>the file holds %L1 games; the limit is 100,000</source>
        <translation>le fichier contient %L1 parties&#xa0;; la limite est de 100&#xa0;000</translation>
    </message>
    <message>
        <source>game %1</source>
        <translation>partie %1</translation>
    </message>
    <message>
        <source>a robot&apos;s name has at most %1 letters</source>
        <translation>le nom d&apos;un robot a au plus %1 lettres</translation>
    </message>
</context>
<context>
    <name>Generalising</name>
    <message>
        <source>In new positions the dials find a winning move %1 times in 100, and the boxes only %2.</source>
        <translation>Dans les positions nouvelles, les cadrans trouvent un coup gagnant %1 fois sur 100, et les boîtes seulement %2.</translation>
    </message>
    <message>
        <source>A box that was never opened can only guess. Each pair of machines met about %1 positions that were new to both.</source>
        <translation>Une boîte jamais ouverte ne peut que deviner. Chaque paire de machines a rencontré environ %1 positions nouvelles pour les deux.</translation>
    </message>
    <message>
        <source>Winning moves found in new positions</source>
        <translation>Coups gagnants trouvés en position nouvelle</translation>
    </message>
</context>
<context>
    <name>Help</name>
    <message>
        <source>How to play</source>
        <translation>Comment jouer</translation>
    </message>
    <message>
        <source>The rules</source>
        <translation>Les règles</translation>
    </message>
    <message>
        <source>How the machine learns</source>
        <translation>Comment la machine apprend</translation>
    </message>
    <message>
        <source>When it loses, the bead of its last move goes into the jar. If that is the only bead in its box, the move before is blamed instead.</source>
        <translation>Quand elle perd, la perle de son dernier coup va dans le bocal. Si c&apos;est la seule perle de sa boîte, la faute revient au coup d&apos;avant.</translation>
    </message>
    <message>
        <source>Things to try</source>
        <translation>À essayer</translation>
    </message>
    <message>
        <source>Click while the machine moves to skip ahead, or choose View &gt; Speed.</source>
        <translation>Clique pendant que la machine joue pour aller plus vite, ou choisis Affichage &gt; Vitesse.</translation>
    </message>
    <message>
        <source>In Game &gt; Hands-on mode you do the machine&apos;s work yourself. Space does the next chore.</source>
        <translation>Avec Jeu &gt; Mode manuel, tu fais toi-même le travail de la machine. La touche Espace fait l&apos;étape suivante.</translation>
    </message>
    <message>
        <source>Your games are kept by themselves, and are back when you start the program again.</source>
        <translation>Tes parties sont gardées automatiquement, et tu les retrouves quand tu relances le programme.</translation>
    </message>
    <message>
        <source>About Hexapawn</source>
        <translation>À propos d&apos;Hexapawn</translation>
    </message>
    <message>
        <source>Each flag is a game that you can still win. A box that no game can reach any more shuts and shrinks.</source>
        <translation>Chaque fanion est une partie que tu peux encore gagner. Quand plus aucune partie ne mène à une boîte, elle se ferme et rétrécit.</translation>
    </message>
    <message>
        <source>Click a box or a bead in the jar to see why a bead went, and the learning curve to look back.</source>
        <translation>Clique sur une boîte ou sur une perle du bocal pour voir pourquoi une perle est partie, et sur la courbe d&apos;apprentissage pour revoir les parties.</translation>
    </message>
    <message>
        <source>Map shows all games as a tree. Click a flag there to see that way to win.</source>
        <translation>La carte montre toutes les parties sous forme d&apos;arbre. Clique sur un de ses fanions pour voir cette façon de gagner.</translation>
    </message>
    <message>
        <source>It finds the box whose label matches the board, shakes out a bead, and makes the move that has that bead&apos;s colour and shape.</source>
        <translation>Elle cherche la boîte dont l&apos;étiquette montre le plateau, la secoue pour tirer une perle, puis joue le coup qui a la couleur et la forme de cette perle.</translation>
    </message>
    <message>
        <source>Qt is copyright The Qt Company Ltd. and others, and is used under the GNU Lesser General Public License (LGPL), version 3. On Windows, the folder &quot;licences&quot; beside the program has that licence and says where Qt&apos;s source is.</source>
        <translation>Qt est protégé par le droit d&apos;auteur de The Qt Company Ltd. et d&apos;autres, et est utilisé sous la GNU Lesser General Public License (LGPL), version 3. Sous Windows, le dossier «&#xa0;licences&#xa0;», à côté du programme, contient cette licence et indique où trouver le code source de Qt.</translation>
    </message>
    <message>
        <source>Click a flag to hunt it: white arrows then show you that way to win.</source>
        <translation>Clique sur un fanion pour le chasser&#xa0;: des flèches blanches te montrent alors cette façon de gagner.</translation>
    </message>
    <message>
        <source>Click the robot to give it a name.</source>
        <translation>Clique sur le robot pour lui donner un nom.</translation>
    </message>
    <message>
        <source>The typeface Andika is copyright SIL International, and is used under the SIL Open Font License 1.1.</source>
        <translation>La police Andika est protégée par le droit d&apos;auteur de SIL International, et est utilisée sous la SIL Open Font License 1.1.</translation>
    </message>
    <message>
        <source>Qt is copyright The Qt Company Ltd. and others. Its part for browsers is under the GNU General Public License (GPL), version 3, and so is this page as a whole when it is handed on. Ask whoever gave you the page for its source. All that the page contains is listed below.</source>
        <translation>Qt est protégé par le droit d&apos;auteur de The Qt Company Ltd. et d&apos;autres. Sa partie pour navigateurs est sous la GNU General Public License (GPL), version 3, tout comme cette page entière quand elle est transmise. Demande son code source à la personne qui te l&apos;a donnée. Tout ce que contient la page est indiqué ci-dessous.</translation>
    </message>
    <message>
        <source>Point at a dial to light the moves that have its clue.</source>
        <translation>Pointe un cadran pour éclairer les coups qui ont son critère.</translation>
    </message>
    <message>
        <source>Drag a dial, or click its minus or plus. Can you set the dials better than the machine learns to?</source>
        <translation>Fais tourner un cadran, ou clique sur moins ou plus. Sauras-tu les régler mieux que la machine&#xa0;?</translation>
    </message>
    <message>
        <source>Carry the dials to another board, and see how well they play there.</source>
        <translation>Essaie les cadrans sur un autre plateau, et regarde s&apos;ils y jouent bien.</translation>
    </message>
    <message>
        <source>Each flag is a game that you can still win. With dials, flags can come back.</source>
        <translation>Chaque fanion est une partie que tu peux encore gagner. Avec des cadrans, les fanions peuvent revenir.</translation>
    </message>
    <message>
        <source>The matchbox learning machine that Martin Gardner described in 1962, after Donald Michie&apos;s MENACE.

Made by the Hexapawn developers with Qt %1. The German, French and Spanish texts are model-translated.</source>
        <translation>La machine en boîtes d&apos;allumettes qui apprend, décrite par Martin Gardner en 1962 d&apos;après MENACE, de Donald Michie.

Réalisé par les développeurs d&apos;Hexapawn avec Qt %1. Les textes allemand, français et espagnol ont été traduits par un modèle de langage.</translation>
    </message>
</context>
<context>
    <name>Import</name>
    <message>
        <source>line %1</source>
        <translation>ligne %1</translation>
    </message>
    <message>
        <source>The sheet names another bead. The rule takes one from box %1; check the real boxes.</source>
        <translation>La feuille indique une autre perle. La règle en retire une de la boîte %1&#xa0;; vérifie les vraies boîtes.</translation>
    </message>
    <message>
        <source>The sheet names a bead, but the rule takes none; check the real boxes.</source>
        <translation>La feuille indique une perle, mais la règle n&apos;en retire aucune&#xa0;; vérifie les vraies boîtes.</translation>
    </message>
    <message>
        <source>It should have been taken out after game %1, which the machine had learned before.</source>
        <translation>Il fallait la retirer après la partie %1, que la machine avait déjà apprise.</translation>
    </message>
    <message>
        <source>It should have been taken out after game %1 (%2).</source>
        <translation>Il fallait la retirer après la partie %1 (%2).</translation>
    </message>
    <message>
        <source>skipped: %1</source>
        <translation>ignoré&#xa0;: %1</translation>
    </message>
    <message>
        <source>passed over: %1</source>
        <translation>écarté&#xa0;: %1</translation>
    </message>
    <message>
        <source>The game is on lines %1 to %2.</source>
        <translation>La partie occupe les lignes %1 à %2.</translation>
    </message>
    <message>
        <source>There are no games here. Put each game on its own line.</source>
        <translation>Il n&apos;y a aucune partie ici. Écris une partie par ligne.</translation>
    </message>
    <message>
        <source>The groups&apos; names cannot be read. Save the file as CSV UTF-8, or type the names again.</source>
        <translation>Les noms des groupes sont illisibles. Enregistre le fichier en CSV UTF-8, ou retape les noms.</translation>
    </message>
    <message>
        <source>line %1 and %L2 more</source>
        <translation>ligne %1 et %L2 de plus</translation>
    </message>
</context>
<context>
    <name>ImportSummary</name>
    <message numerus="yes">
        <source>%Ln game(s) to mend or leave out.</source>
        <translation>
            <numerusform>%Ln partie à corriger ou à exclure.</numerusform>
            <numerusform>%Ln parties à corriger ou à exclure.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) with a note.</source>
        <translation>
            <numerusform>%Ln partie avec une remarque.</numerusform>
            <numerusform>%Ln parties avec une remarque.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) left out.</source>
        <translation>
            <numerusform>%Ln partie exclue.</numerusform>
            <numerusform>%Ln parties exclues.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln line(s) without a game skipped.</source>
        <translation>
            <numerusform>%Ln ligne sans partie ignorée.</numerusform>
            <numerusform>%Ln lignes sans partie ignorées.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Inquiries</name>
    <message>
        <source>Too many boxes</source>
        <translation>Trop de boîtes</translation>
    </message>
    <message>
        <source>Remembering or generalising</source>
        <translation>Mémoriser ou généraliser</translation>
    </message>
    <message>
        <source>It learns what it is shown</source>
        <translation>Elle apprend ce qu&apos;on lui montre</translation>
    </message>
    <message>
        <source>Good is not perfect</source>
        <translation>Bon ne veut pas dire parfait</translation>
    </message>
    <message>
        <source>About %1</source>
        <translation>Environ %1</translation>
    </message>
    <message>
        <source>Three pawns a side need %1 boxes. How many do four need, on 4×4?</source>
        <translation>Avec trois pions par camp, il faut %1 boîtes. Et avec quatre, en 4×4&#xa0;?</translation>
    </message>
    <message>
        <source>Which machine plays better in a position that it has never seen?</source>
        <translation>Quelle machine joue le mieux dans une position qu&apos;elle n&apos;a jamais vue&#xa0;?</translation>
    </message>
    <message>
        <source>Thousands of boxes, one for each position.</source>
        <translation>Des milliers de boîtes, une par position.</translation>
    </message>
    <message>
        <source>A few dials for all positions.</source>
        <translation>Quelques cadrans pour toutes les positions.</translation>
    </message>
    <message>
        <source>The dials practise only against the middle pawn. How often do they lose if you start at the side?</source>
        <translation>Les cadrans ne s&apos;entraînent que contre le pion du milieu. Perdent-ils souvent si tu commences sur le côté&#xa0;?</translation>
    </message>
    <message>
        <source>Hardly ever</source>
        <translation>Presque jamais</translation>
    </message>
    <message>
        <source>What they learned works everywhere.</source>
        <translation>Ce qu&apos;ils ont appris marche partout.</translation>
    </message>
    <message>
        <source>About half the time</source>
        <translation>Une fois sur deux</translation>
    </message>
    <message>
        <source>The practice hardly helps there.</source>
        <translation>Là, l&apos;entraînement n&apos;aide guère.</translation>
    </message>
    <message>
        <source>Nearly always</source>
        <translation>Presque toujours</translation>
    </message>
    <message>
        <source>The practice does harm there.</source>
        <translation>Là, l&apos;entraînement les trompe.</translation>
    </message>
    <message>
        <source>The dials practise %1 on 4×4. Can you still beat them?</source>
        <translation>Les cadrans s&apos;entraînent sur %1 en 4×4. Peux-tu encore les battre&#xa0;?</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Non</translation>
    </message>
    <message>
        <source>So much practice makes them perfect.</source>
        <translation>Tant d&apos;entraînement les rend parfaits.</translation>
    </message>
    <message>
        <source>Only with luck</source>
        <translation>Avec de la chance</translation>
    </message>
    <message>
        <source>Even an expert loses more often than not.</source>
        <translation>Même un expert perd le plus souvent.</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Oui</translation>
    </message>
    <message>
        <source>Whoever knows the way wins most games.</source>
        <translation>Qui connaît l&apos;astuce gagne le plus souvent.</translation>
    </message>
</context>
<context>
    <name>Instructions</name>
    <message>
        <source>The game</source>
        <translation>Le jeu</translation>
    </message>
    <message>
        <source>The machine&apos;s turn</source>
        <translation>Le tour de la machine</translation>
    </message>
    <message>
        <source>Learning</source>
        <translation>Apprendre</translation>
    </message>
    <message>
        <source>Our games</source>
        <translation>Nos parties</translation>
    </message>
    <message>
        <source>If the machine gives up, write the word resigns in place of its move.</source>
        <translation>Si la machine abandonne, écris le mot resigns à la place de son coup.</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Partie</translation>
    </message>
    <message>
        <source>e.g.</source>
        <translation>p.&#xa0;ex.</translation>
    </message>
    <message>
        <source>Group:</source>
        <translation>Groupe&#xa0;:</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Coups</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>Gagnant</translation>
    </message>
    <message>
        <source>Bead taken</source>
        <translation>Perle retirée</translation>
    </message>
    <message>
        <source>%1: build a machine that learns</source>
        <translation>%1&#xa0;: crée une machine qui apprend</translation>
    </message>
    <message>
        <source>Find the box whose label shows the board. Its number or turn narrows the search.</source>
        <translation>Trouve la boîte dont l&apos;étiquette montre le plateau (vois le numéro ou le tour).</translation>
    </message>
    <message>
        <source>Shake it, and take out one counter without looking. The counters are its beads.</source>
        <translation>Secoue-la et tire un jeton sans regarder. Les jetons sont ses perles.</translation>
    </message>
    <message>
        <source>Make the move that has that counter&apos;s colour and shape on the label. Leave the counter on its box until the game ends.</source>
        <translation>Joue le coup qui a la couleur et la forme du jeton sur l&apos;étiquette. Laisse le jeton sur sa boîte jusqu&apos;à la fin de la partie.</translation>
    </message>
    <message>
        <source>%1: build %2, who learns</source>
        <translation>%1&#xa0;: crée %2, le robot qui apprend</translation>
    </message>
    <message>
        <source>Find the card that shows the board. Each card stands for one box of the machine.</source>
        <translation>Trouve la fiche qui montre le plateau. Chaque fiche est une boîte de la machine.</translation>
    </message>
    <message>
        <source>Roll the die until it shows the number of a bead that is not crossed out.</source>
        <translation>Lance le dé jusqu&apos;à obtenir le numéro d&apos;une perle non barrée.</translation>
    </message>
    <message>
        <source>Shake the card&apos;s counters in the cup, and take one without looking. The counters are its beads.</source>
        <translation>Secoue les jetons de la fiche dans le gobelet et tires-en un sans regarder. Ce sont ses perles.</translation>
    </message>
    <message>
        <source>Make the move that has that bead&apos;s shape on the card. Remember the card and the bead until the game ends.</source>
        <translation>Joue le coup qui a la forme de cette perle sur la fiche. Retiens la fiche et la perle jusqu&apos;à la fin.</translation>
    </message>
    <message>
        <source>You need a die, a pencil, and scissors for the pieces. The flat cards stay on their page.</source>
        <translation>Il faut un dé, un crayon, et des ciseaux pour les pièces. Les fiches restent sur leur page.</translation>
    </message>
    <message>
        <source>You need a cup and scissors. Cut out the pieces and the counters, and lay the counters on the flat cards as the list says.</source>
        <translation>Il faut un gobelet et des ciseaux. Découpe les pièces et les jetons, puis pose les jetons sur les fiches d&apos;après la liste.</translation>
    </message>
    <message>
        <source>Write each move as it was on the board, as in the example. Then write who won, and the box and kind of the bead that you took out. Enter the sheet into Game &gt; Class, or File &gt; Import games.</source>
        <translation>Note chaque coup tel que joué sur le plateau, comme dans l&apos;exemple. Note ensuite le gagnant, puis la boîte et la sorte de la perle retirée. Saisis la feuille dans Jeu &gt; Classe ou Fichier &gt; Importer des parties.</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Nul</translation>
    </message>
</context>
<context>
    <name>Keywords</name>
    <message>
        <source>%1 is not one of: %2</source>
        <translation>%1 ne figure pas parmi&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1 is not a whole number from %2 to %3</source>
        <translation>%1 n&apos;est pas un nombre entier de %2 à %3</translation>
    </message>
    <message>
        <source>%1 is not a whole number from 1 to 99, or a list of up to 15 of them such as 4,3,2,1</source>
        <translation>%1 n&apos;est ni un nombre entier de 1 à 99, ni une liste d&apos;au plus 15 de ces nombres, comme 4,3,2,1</translation>
    </message>
    <message>
        <source>the classic 24 boxes are only for Black on 3x3 in Hexapawn: choose folded or all</source>
        <translation>les 24 boîtes classiques n&apos;existent que pour les Noirs sur 3x3 à Hexapawn&#xa0;: choisis folded ou all</translation>
    </message>
    <message>
        <source>the game is over before both sides have moved, so a machine has nothing to learn</source>
        <translation>la partie finit avant que les deux camps aient joué, donc une machine n&apos;a rien à apprendre</translation>
    </message>
    <message>
        <source>%1 needs a whole number from -9 to 9, as in %2=1</source>
        <translation>%1 nécessite un nombre entier de -9 à 9, comme dans %2=1</translation>
    </message>
    <message>
        <source>%1 is given twice</source>
        <translation>%1 est indiqué deux fois</translation>
    </message>
</context>
<context>
    <name>Kit</name>
    <message>
        <source>Hexapawn kit</source>
        <translation>Kit Hexapawn</translation>
    </message>
    <message>
        <source>At most %1 counters of a kind are printed. Print these pages again for more.</source>
        <translation>Au plus %1 jetons de chaque sorte sont imprimés. Réimprime ces pages pour en avoir plus.</translation>
    </message>
    <message>
        <source>The counters that are left over are for rewards.</source>
        <translation>Les jetons qui restent servent de récompenses.</translation>
    </message>
    <message>
        <source>Filling the boxes</source>
        <translation>Remplir les boîtes</translation>
    </message>
    <message>
        <source>Counters needed: %1</source>
        <translation>Jetons nécessaires&#xa0;: %1</translation>
    </message>
    <message>
        <source>What goes into each box</source>
        <translation>Ce qui va dans chaque boîte</translation>
    </message>
    <message>
        <source>%1 of each kind are spare. Keep them out of the boxes.</source>
        <translation>Il y en a %1 de rechange par sorte. Ne les mets pas dans les boîtes.</translation>
    </message>
    <message>
        <source>the kit is for machines of up to 320 boxes; this one would need %1</source>
        <translation>le kit est prévu pour des machines d&apos;au plus 320 boîtes&#xa0;; il en faudrait %1 à celle-ci</translation>
    </message>
    <message>
        <source>The board</source>
        <translation>Le plateau</translation>
    </message>
</context>
<context>
    <name>KitPages</name>
    <message>
        <source>the printer is not ready</source>
        <translation>l&apos;imprimante n&apos;est pas prête</translation>
    </message>
    <message>
        <source>This ruler must measure 50 mm. If it does not, print at 100%, without fitting to the page.</source>
        <translation>Cette règle doit mesurer 50&#xa0;mm. Sinon, imprime à 100&#xa0;%, sans ajuster à la page.</translation>
    </message>
    <message>
        <source>Hexapawn, page %1</source>
        <translation>Hexapawn, page %1</translation>
    </message>
    <message>
        <source>the kit has no page %1</source>
        <translation>le kit n&apos;a pas de page %1</translation>
    </message>
    <message>
        <source>this copy of Qt cannot write OpenDocument files</source>
        <translation>cette version de Qt ne peut pas écrire de fichiers OpenDocument</translation>
    </message>
</context>
<context>
    <name>Labels</name>
    <message>
        <source>Labels, %1 × %2 mm</source>
        <translation>Étiquettes, %1 × %2 mm</translation>
    </message>
    <message>
        <source>Flat cards, in place of matchboxes</source>
        <translation>Fiches, à la place des boîtes d&apos;allumettes</translation>
    </message>
    <message>
        <source>Lay each card&apos;s counters on it. To draw, shake them in a cup and take one without looking.</source>
        <translation>Pose sur chaque fiche ses jetons. Pour tirer, secoue-les dans un gobelet et prends-en un sans regarder.</translation>
    </message>
    <message>
        <source>Roll a die to draw: take the bead with that number. Roll again if the card has no such bead, or it is crossed out. Cross out the bead that the machine loses.</source>
        <translation>Pour tirer, lance un dé&#xa0;: prends la perle qui a ce numéro. Relance si elle manque ou si elle est barrée. Barre la perle que la machine perd.</translation>
    </message>
    <message>
        <source>If you read a card mirrored or turned, write the move as it is on the board.</source>
        <translation>Si tu lis une fiche en miroir ou tournée, note le coup tel qu&apos;il est sur le plateau.</translation>
    </message>
</context>
<context>
    <name>LineReader</name>
    <message>
        <source>%1 comes after the end of the game. Put each game on its own line.</source>
        <translation>%1 vient après la fin de la partie. Écris une partie par ligne.</translation>
    </message>
    <message>
        <source>%1 is illegal on turn %2. %3</source>
        <translation>%1 n&apos;est pas permis au tour %2. %3</translation>
    </message>
    <message>
        <source>%1 is not a move.</source>
        <translation>%1 n&apos;est pas un coup.</translation>
    </message>
    <message>
        <source>only the machine resigns, and only when it is its turn.</source>
        <translation>seule la machine abandonne, et seulement à son tour.</translation>
    </message>
    <message>
        <source>the spreadsheet has made these moves into a date. Format the cells as text, and type the moves again.</source>
        <translation>le tableur a changé ces coups en date. Mets les cellules au format texte et retape les coups.</translation>
    </message>
    <message>
        <source>No move leads from %1 to %2.</source>
        <translation>Aucun coup ne mène de %1 à %2.</translation>
    </message>
    <message>
        <source>%1 is the wrong number for turn %2.</source>
        <translation>%1 n&apos;est pas le bon numéro pour le tour %2.</translation>
    </message>
    <message>
        <source>turn %1 is missing.</source>
        <translation>il manque le tour %1.</translation>
    </message>
    <message>
        <source>there is no square %1.</source>
        <translation>la case %1 n&apos;existe pas.</translation>
    </message>
</context>
<context>
    <name>Link</name>
    <message>
        <source>%1 is given twice</source>
        <translation>%1 est indiqué deux fois</translation>
    </message>
    <message>
        <source>%1 means nothing in this link</source>
        <translation>%1 n&apos;a pas de sens dans ce lien</translation>
    </message>
    <message>
        <source>the link is too long: a machine in a link has at most %L1 characters</source>
        <translation>le lien est trop long&#xa0;: une machine dans un lien a au plus %L1 caractères</translation>
    </message>
    <message>
        <source>the link has format version %1 and needs a newer Hexapawn; this one reads up to version %2</source>
        <translation>le lien est au format version %1 et demande un Hexapawn plus récent&#xa0;; celui-ci lit jusqu&apos;à la version %2</translation>
    </message>
    <message>
        <source>%1 is not the code of a machine; the link may be cut off</source>
        <translation>%1 n&apos;est pas le code d&apos;une machine&#xa0;; le lien est peut-être coupé</translation>
    </message>
</context>
<context>
    <name>LinkCommands</name>
    <message>
        <source>Can you beat me?</source>
        <translation>Peux-tu me battre&#xa0;?</translation>
    </message>
    <message>
        <source>I am %1. Can you beat me?</source>
        <translation>Je suis %1. Peux-tu me battre&#xa0;?</translation>
    </message>
    <message>
        <source>The link could not be opened. Nothing has changed.</source>
        <translation>Impossible d&apos;ouvrir le lien. Rien n&apos;a changé.</translation>
    </message>
</context>
<context>
    <name>MachineCode</name>
    <message>
        <source>the code ends in the middle</source>
        <translation>le code s&apos;arrête en plein milieu</translation>
    </message>
    <message>
        <source>the code has format version %1 and needs a newer Hexapawn; this one reads up to version %2</source>
        <translation>le code est au format version %1 et demande un Hexapawn plus récent&#xa0;; celui-ci lit jusqu&apos;à la version %2</translation>
    </message>
    <message>
        <source>the code is too long: the limit is %L1 characters</source>
        <translation>le code est trop long&#xa0;: la limite est de %L1 caractères</translation>
    </message>
    <message numerus="yes">
        <source>the code is cut off or broken after %Ln character(s). Copy the whole of it again</source>
        <translation>
            <numerusform>le code est coupé ou abîmé après %Ln caractère. Copie-le de nouveau en entier</numerusform>
            <numerusform>le code est coupé ou abîmé après %Ln caractères. Copie-le de nouveau en entier</numerusform>
        </translation>
    </message>
    <message>
        <source>the code has been altered. Copy it again</source>
        <translation>le code a été modifié. Copie-le de nouveau</translation>
    </message>
    <message>
        <source>the text holds more than %1 codes</source>
        <translation>le texte contient plus de %1 codes</translation>
    </message>
</context>
<context>
    <name>MachineCommands</name>
    <message>
        <source>Nothing has changed.</source>
        <translation>Rien n&apos;a changé.</translation>
    </message>
    <message>
        <source>Playing on from here</source>
        <translation>On reprend ici</translation>
    </message>
    <message numerus="yes">
        <source>Undo brings back %Ln forgotten game(s).</source>
        <translation>
            <numerusform>«&#xa0;Annuler&#xa0;» ramène %Ln partie oubliée.</numerusform>
            <numerusform>«&#xa0;Annuler&#xa0;» ramène %Ln parties oubliées.</numerusform>
        </translation>
    </message>
    <message>
        <source>My boxes are full again!</source>
        <translation>Mes boîtes sont remplies&#xa0;!</translation>
    </message>
    <message>
        <source>Undo brings my brain back.</source>
        <translation>«&#xa0;Annuler&#xa0;» me rend mon cerveau.</translation>
    </message>
    <message>
        <source>Name the robot</source>
        <translation>Nommer le robot</translation>
    </message>
    <message>
        <source>What is my name?</source>
        <translation>Comment je m&apos;appelle&#xa0;?</translation>
    </message>
    <message numerus="yes">
        <source>I have played %Ln game(s).</source>
        <translation>
            <numerusform>J&apos;ai joué %Ln partie.</numerusform>
            <numerusform>J&apos;ai joué %Ln parties.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>My teachers: %1</source>
        <translation>Mes professeurs&#xa0;: %1</translation>
    </message>
    <message>
        <source>I brought my dials!</source>
        <translation>J&apos;ai apporté mes cadrans&#xa0;!</translation>
    </message>
    <message>
        <source>All my dials are at zero!</source>
        <translation>Tous mes cadrans sont à zéro&#xa0;!</translation>
    </message>
</context>
<context>
    <name>Meter</name>
    <message>
        <source>It can never become unbeatable.</source>
        <translation>Elle ne sera jamais imbattable.</translation>
    </message>
    <message>
        <source>Each flag stands for %1 ways.</source>
        <translation>Chaque fanion vaut %1 façons.</translation>
    </message>
    <message>
        <source>No way left: I am unbeatable</source>
        <translation>Plus aucune façon&#xa0;: je suis imbattable</translation>
    </message>
    <message numerus="yes">
        <source>%Ln way(s) left to beat me</source>
        <translation>
            <numerusform>Encore %Ln façon de me battre</numerusform>
            <numerusform>Encore %Ln façons de me battre</numerusform>
        </translation>
    </message>
    <message>
        <source>A beginner would win %1 of 100</source>
        <translation>Un débutant gagne %1 fois sur 100</translation>
    </message>
    <message>
        <source>An expert would win %1.</source>
        <translation>Un expert gagne %1 fois.</translation>
    </message>
    <message>
        <source>One flag more means twice as many ways.</source>
        <translation>Un fanion de plus&#xa0;: deux fois plus de façons.</translation>
    </message>
</context>
<context>
    <name>MoveCards</name>
    <message>
        <source>How I would score the first moves</source>
        <translation>Mes notes pour les premiers coups</translation>
    </message>
    <message>
        <source>My last move, and the others that I had</source>
        <translation>Mon dernier coup, et mes autres choix</translation>
    </message>
    <message>
        <source>My moves and their scores</source>
        <translation>Mes coups et leurs notes</translation>
    </message>
    <message>
        <source>The winner&apos;s clues go up, and mine go down</source>
        <translation>Les critères du gagnant montent, les miens baissent</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>Gagnant</translation>
    </message>
    <message>
        <source>My move</source>
        <translation>Mon coup</translation>
    </message>
    <message>
        <source>score %1</source>
        <translation>note %1</translation>
    </message>
    <message>
        <source>no clue</source>
        <translation>aucun critère</translation>
    </message>
    <message>
        <source>My mistake</source>
        <translation>Mon erreur</translation>
    </message>
</context>
<context>
    <name>Names</name>
    <message>
        <source>blue circle</source>
        <translation>rond bleu</translation>
    </message>
    <message>
        <source>red square</source>
        <translation>carré rouge</translation>
    </message>
    <message>
        <source>green star</source>
        <translation>étoile verte</translation>
    </message>
    <message>
        <source>yellow cross</source>
        <translation>croix jaune</translation>
    </message>
    <message>
        <source>purple diamond</source>
        <translation>losange violet</translation>
    </message>
    <message>
        <source>turquoise ring</source>
        <translation>anneau turquoise</translation>
    </message>
    <message>
        <source>pink flower</source>
        <translation>fleur rose</translation>
    </message>
    <message>
        <source>brown bar</source>
        <translation>barre marron</translation>
    </message>
    <message>
        <source>the blue circle</source>
        <extracomment>These always stand as a sentence&apos;s subject, and never at its start.</extracomment>
        <translation>le rond bleu</translation>
    </message>
    <message>
        <source>the red square</source>
        <translation>le carré rouge</translation>
    </message>
    <message>
        <source>the green star</source>
        <translation>l&apos;étoile verte</translation>
    </message>
    <message>
        <source>the yellow cross</source>
        <translation>la croix jaune</translation>
    </message>
    <message>
        <source>the purple diamond</source>
        <translation>le losange violet</translation>
    </message>
    <message>
        <source>the turquoise ring</source>
        <translation>l&apos;anneau turquoise</translation>
    </message>
    <message>
        <source>the pink flower</source>
        <translation>la fleur rose</translation>
    </message>
    <message>
        <source>the brown bar</source>
        <translation>la barre marron</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Lente</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normale</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Rapide</translation>
    </message>
    <message>
        <source>Very fast</source>
        <translation>Très rapide</translation>
    </message>
    <message>
        <source>Instant</source>
        <translation>Immédiate</translation>
    </message>
    <message>
        <source>Random player</source>
        <translation>Joueur au hasard</translation>
    </message>
    <message>
        <source>Perfect player</source>
        <translation>Joueur parfait</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>Entraîneur</translation>
    </message>
    <message>
        <source>You move first, and the machine answers.</source>
        <translation>Tu commences, et la machine répond.</translation>
    </message>
    <message>
        <source>Plays any legal move, like a beginner.</source>
        <translation>Joue n&apos;importe quel coup permis, comme un débutant.</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message numerus="yes">
        <source>%Ln bead(s)</source>
        <translation>
            <numerusform>%Ln perle</numerusform>
            <numerusform>%Ln perles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln partie</numerusform>
            <numerusform>%Ln parties</numerusform>
        </translation>
    </message>
    <message>
        <source>Box %1</source>
        <translation>Boîte %1</translation>
    </message>
    <message>
        <source>Turn %1</source>
        <translation>Tour %1</translation>
    </message>
    <message>
        <source>grey hourglass</source>
        <translation>sablier gris</translation>
    </message>
    <message>
        <source>the grey hourglass</source>
        <translation>le sablier gris</translation>
    </message>
    <message>
        <source>The classic 24</source>
        <translation>Les 24 classiques</translation>
    </message>
    <message>
        <source>Mirror images share</source>
        <translation>Reflets regroupés</translation>
    </message>
    <message>
        <source>One for every position</source>
        <translation>Une par position</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Adversaire</translation>
    </message>
    <message>
        <source>The machine moves first, and you answer.</source>
        <translation>La machine commence, et tu réponds.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message numerus="yes">
        <source>%Ln hour(s) left</source>
        <translation>
            <numerusform>encore %Ln heure</numerusform>
            <numerusform>encore %Ln heures</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln minute(s) left</source>
        <translation>
            <numerusform>encore %Ln minute</numerusform>
            <numerusform>encore %Ln minutes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln second(s) left</source>
        <translation>
            <numerusform>encore %Ln seconde</numerusform>
            <numerusform>encore %Ln secondes</numerusform>
        </translation>
    </message>
    <message>
        <source>Matchboxes</source>
        <translation>Boîtes d&apos;allumettes</translation>
    </message>
    <message>
        <source>Dials</source>
        <translation>Cadrans</translation>
    </message>
    <message>
        <source>A box for each position. It remembers, and understands nothing.</source>
        <translation>Une boîte par position. Elle mémorise, sans rien comprendre.</translation>
    </message>
    <message>
        <source>A few dials that serve all positions. It generalises, and can be wrong.</source>
        <translation>Quelques cadrans pour toutes les positions. Elle généralise, et peut se tromper.</translation>
    </message>
    <message>
        <source>Never misses a forced win, but cannot see into the machine.</source>
        <translation>Ne rate jamais une victoire forcée, mais ne voit pas dans la machine.</translation>
    </message>
    <message>
        <source>Sees into the machine and aims at its weak spots.</source>
        <translation>Voit dans la machine et vise ses points faibles.</translation>
    </message>
</context>
<context>
    <name>Nim</name>
    <message>
        <source>Take at least 1 and at most %1.</source>
        <translation>Prends-en au moins 1 et au plus %1.</translation>
    </message>
    <message>
        <source>Write how many sticks were taken, like 3 1 2 2.</source>
        <translation>Écris combien de bâtonnets ont été pris, comme 3 1 2 2.</translation>
    </message>
    <message>
        <source>Only 1 stick is left to take.</source>
        <translation>Il ne reste qu&apos;un bâtonnet à prendre.</translation>
    </message>
    <message>
        <source>First</source>
        <translation>Premier</translation>
    </message>
    <message>
        <source>Allow at most %1 numbers.</source>
        <translation>Autorise au plus %1 nombres.</translation>
    </message>
    <message>
        <source>The numbers that may be taken here: %1.</source>
        <translation>Ici, on peut en prendre&#xa0;: %1.</translation>
    </message>
    <message>
        <source>%1 is not a whole number from 1 to %2: write a list such as 1,3,4</source>
        <translation>%1 n&apos;est pas un nombre entier de 1 à %2&#xa0;: écris une liste comme 1,3,4</translation>
    </message>
    <message>
        <source>the list must hold 1, so that nobody is ever stuck</source>
        <translation>la liste doit contenir 1, pour que personne ne soit jamais coincé</translation>
    </message>
</context>
<context>
    <name>NimBoard</name>
    <message>
        <source>Stick %1</source>
        <translation>Bâtonnet %1</translation>
    </message>
    <message>
        <source>Stick %1, gone</source>
        <translation>Bâtonnet %1, pris</translation>
    </message>
    <message>
        <source>Takes %1, and leaves %2.</source>
        <translation>En prend %1 et en laisse %2.</translation>
    </message>
    <message>
        <source>That stick has gone</source>
        <translation>Ce bâtonnet est pris</translation>
    </message>
    <message>
        <source>That would be %1 sticks</source>
        <translation>Cela ferait %1 bâtonnets</translation>
    </message>
    <message>
        <source>You may take up to %1.</source>
        <translation>Tu peux en prendre jusqu&apos;à %1.</translation>
    </message>
    <message>
        <source>You may take %1.</source>
        <translation>Tu peux en prendre %1.</translation>
    </message>
</context>
<context>
    <name>NimShelf</name>
    <message>
        <source>Never its turn</source>
        <translation>Jamais son tour</translation>
    </message>
</context>
<context>
    <name>NimWords</name>
    <message>
        <source>take up to %1</source>
        <translation>prendre jusqu&apos;à %1</translation>
    </message>
    <message>
        <source>the last wins</source>
        <translation>le dernier gagne</translation>
    </message>
    <message>
        <source>the last loses</source>
        <translation>le dernier perd</translation>
    </message>
    <message>
        <source>Whoever takes the last stick wins.</source>
        <translation>Qui prend le dernier bâtonnet gagne.</translation>
    </message>
    <message>
        <source>Whoever takes the last stick loses.</source>
        <translation>Qui prend le dernier bâtonnet perd.</translation>
    </message>
    <message>
        <source>Take sticks, from the arrow on!</source>
        <translation>Prends les bâtonnets depuis la flèche&#xa0;!</translation>
    </message>
    <message>
        <source>Take another number!</source>
        <translation>Essaie un autre nombre&#xa0;!</translation>
    </message>
    <message>
        <source>Click a stick to take it and all after it. With the keyboard, use the arrow keys and Enter, or type how many you take.</source>
        <translation>Clique sur un bâtonnet pour le prendre avec tous les suivants. Au clavier, utilise les flèches et Entrée, ou tape combien tu en prends.</translation>
    </message>
    <message>
        <source>Take sticks in turn. The machine has a box for each number of sticks.</source>
        <translation>On prend des bâtonnets à tour de rôle. La machine a une boîte par nombre de bâtonnets.</translation>
    </message>
    <message>
        <source>Under the boxes, a line leads from each bead to the sticks that it leaves. Watch where the last lines end.</source>
        <translation>Sous les boîtes, un trait relie chaque perle aux bâtonnets qu&apos;elle laisse. Regarde où mènent les derniers traits.</translation>
    </message>
    <message>
        <source>You need %1 matchboxes or cups, some sticks, scissors and glue. Stick a label on each, cut out the counters, and fill the boxes as the list says.</source>
        <translation>Il faut %1 boîtes d&apos;allumettes ou gobelets, des bâtonnets, des ciseaux et de la colle. Colle les étiquettes, découpe les jetons et remplis les boîtes d&apos;après la liste.</translation>
    </message>
    <message>
        <source>Lay the sticks on the board, and take them from the end. The machine plays %1.</source>
        <translation>Pose les bâtonnets sur le plateau et prends-les par la fin. Camp de la machine&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Board and counters</source>
        <translation>Plateau et jetons</translation>
    </message>
    <message>
        <source>Take one stick</source>
        <translation>Prends un bâtonnet</translation>
    </message>
    <message>
        <source>Or up to %1</source>
        <translation>Ou jusqu&apos;à %1</translation>
    </message>
    <message>
        <source>Take the last stick</source>
        <translation>Prends le dernier bâtonnet</translation>
    </message>
    <message>
        <source>You took the last stick.</source>
        <translation>Tu as pris le dernier bâtonnet.</translation>
    </message>
    <message>
        <source>Not this box</source>
        <translation>Pas cette boîte</translation>
    </message>
    <message>
        <source>Count the sticks on the board.</source>
        <translation>Compte les bâtonnets sur le plateau.</translation>
    </message>
    <message>
        <source>Sticks</source>
        <translation>Bâtonnets</translation>
    </message>
    <message>
        <source>The most to take</source>
        <translation>Prise maximale</translation>
    </message>
    <message>
        <source>The last stick</source>
        <translation>Le dernier bâtonnet</translation>
    </message>
    <message>
        <source>First</source>
        <translation>Premier</translation>
    </message>
    <message>
        <source>Second</source>
        <translation>Second</translation>
    </message>
    <message>
        <source>take %1</source>
        <translation>prendre %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln stick(s)</source>
        <translation>
            <numerusform>%Ln bâtonnet</numerusform>
            <numerusform>%Ln bâtonnets</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The machine took %Ln stick(s).</source>
        <translation>
            <numerusform>La machine a pris %Ln bâtonnet.</numerusform>
            <numerusform>La machine a pris %Ln bâtonnets.</numerusform>
        </translation>
    </message>
    <message>
        <source>Click how many you take.</source>
        <translation>Clique sur ceux à prendre.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln stick(s) left.</source>
        <translation>
            <numerusform>Il reste %Ln bâtonnet.</numerusform>
            <numerusform>Il reste %Ln bâtonnets.</numerusform>
        </translation>
    </message>
    <message>
        <source>Its number says how many I take.</source>
        <translation>Son nombre dit combien j&apos;en prends.</translation>
    </message>
    <message>
        <source>That number made me lose. Its bead is gone.</source>
        <translation>Ce nombre m&apos;a fait perdre. Sa perle est partie.</translation>
    </message>
    <message>
        <source>Those numbers made me lose. Their beads are gone.</source>
        <translation>Ces nombres m&apos;ont fait perdre. Leurs perles sont parties.</translation>
    </message>
    <message>
        <source>Can you spot my secret in the beads?</source>
        <translation>Vois-tu mon secret dans les perles&#xa0;?</translation>
    </message>
    <message>
        <source>My secret: I always leave %1, %2, %3… sticks.</source>
        <translation>Mon secret&#xa0;: je laisse toujours %1, %2, %3… bâtonnets.</translation>
    </message>
    <message>
        <source>Leave the last stick</source>
        <translation>Laisse le dernier bâtonnet</translation>
    </message>
    <message>
        <source>I took the last stick.</source>
        <translation>J&apos;ai pris le dernier bâtonnet.</translation>
    </message>
    <message>
        <source>My opponent took the last stick.</source>
        <translation>Mon adversaire prend le dernier bâtonnet.</translation>
    </message>
    <message>
        <source>Take the last stick.</source>
        <translation>Prends le dernier bâtonnet.</translation>
    </message>
    <message>
        <source>Leave me the last stick.</source>
        <translation>Laisse-moi le dernier bâtonnet.</translation>
    </message>
    <message>
        <source>Touch how many you take.</source>
        <translation>Touche ceux que tu prends.</translation>
    </message>
    <message>
        <source>Donald Michie invented such machines in 1961: matchboxes and beads that learn a game.</source>
        <translation>Donald Michie a inventé ces machines en 1961&#xa0;: des boîtes et des perles qui apprennent un jeu.</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 ou %2</translation>
    </message>
    <message>
        <source>1 to %1</source>
        <translation>1 à %1</translation>
    </message>
    <message>
        <source>My secret: I always leave %1 sticks.</source>
        <translation>Mon secret&#xa0;: je laisse toujours %1 bâtonnets.</translation>
    </message>
    <message>
        <source>There are %1 sticks. The players take turns, and each takes %2 of them.</source>
        <translation>Il y a %1 bâtonnets. Chacun son tour en prend %2.</translation>
    </message>
    <message>
        <source>Or take %1</source>
        <translation>Ou prends-en %1</translation>
    </message>
    <message>
        <source>Take %1 sticks. The last one wins!</source>
        <translation>Prends %1 bâtonnets. Le dernier gagne&#xa0;!</translation>
    </message>
    <message>
        <source>Take %1 sticks. The last one loses!</source>
        <translation>Prends %1 bâtonnets. Le dernier perd&#xa0;!</translation>
    </message>
    <message>
        <source>leaves none</source>
        <extracomment>A clue: what a move does.</extracomment>
        <translation>ne laisse rien</translation>
    </message>
    <message>
        <source>leaves one</source>
        <translation>en laisse un</translation>
    </message>
    <message>
        <source>leaves twos</source>
        <translation>laisse 2, 4, 6…</translation>
    </message>
    <message>
        <source>leaves threes</source>
        <translation>laisse 3, 6, 9…</translation>
    </message>
    <message>
        <source>leaves fours</source>
        <translation>laisse 4, 8, 12…</translation>
    </message>
    <message>
        <source>leaves fives</source>
        <translation>laisse 5, 10, 15…</translation>
    </message>
</context>
<context>
    <name>NotPerfect</name>
    <message numerus="yes">
        <source>Dials win %1 of games against random play, yet you can beat these in %Ln way(s).</source>
        <translation>
            <numerusform>Les cadrans gagnent %1 des parties contre le hasard, mais il reste %Ln façon de battre cette machine.</numerusform>
            <numerusform>Les cadrans gagnent %1 des parties contre le hasard, mais il reste %Ln façons de battre cette machine.</numerusform>
        </translation>
    </message>
    <message>
        <source>An expert wins %1 of 100. Of %2 such machines, %3 became unbeatable.</source>
        <translation>Un expert gagne %1 fois sur 100. Machines devenues imbattables&#xa0;: %3 sur %2.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln way(s) to beat one such machine</source>
        <translation>
            <numerusform>%Ln façon de battre une de ces machines</numerusform>
            <numerusform>%Ln façons de battre une de ces machines</numerusform>
        </translation>
    </message>
    <message>
        <source>Is a way to win left?</source>
        <translation>Reste-t-il une façon de gagner&#xa0;?</translation>
    </message>
</context>
<context>
    <name>Noughts</name>
    <message>
        <source>That square is taken.</source>
        <translation>Cette case est prise.</translation>
    </message>
    <message>
        <source>Write squares from a1 to c3.</source>
        <translation>Écris des cases de a1 à c3.</translation>
    </message>
    <message>
        <source>It is %1&apos;s turn.</source>
        <translation>C&apos;est à %1 de jouer.</translation>
    </message>
</context>
<context>
    <name>NoughtsBoard</name>
    <message>
        <source>%1, empty</source>
        <translation>%1, vide</translation>
    </message>
    <message>
        <source>%1, cross</source>
        <translation>%1, croix</translation>
    </message>
    <message>
        <source>%1, nought</source>
        <translation>%1, rond</translation>
    </message>
    <message>
        <source>That square is taken</source>
        <translation>Cette case est prise</translation>
    </message>
    <message>
        <source>Click an empty square.</source>
        <translation>Choisis une case vide.</translation>
    </message>
    <message>
        <source>Touch an empty square.</source>
        <translation>Touche une case vide.</translation>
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
        <translation>Le plateau est vide.</translation>
    </message>
    <message>
        <source>X moves first. The players take turns to mark an empty square.</source>
        <translation>X commence. À tour de rôle, chacun marque une case vide.</translation>
    </message>
    <message>
        <source>Three of your marks in a row win: across, down or diagonally. If the board fills up without one, the game is a draw.</source>
        <translation>Aligne trois de tes marques pour gagner&#xa0;: en ligne, en colonne ou en diagonale. Si le plateau se remplit avant, c&apos;est match nul.</translation>
    </message>
    <message>
        <source>Click an empty square.</source>
        <translation>Choisis une case vide.</translation>
    </message>
    <message>
        <source>Mark the square with the arrow!</source>
        <translation>Marque la case avec la flèche&#xa0;!</translation>
    </message>
    <message>
        <source>Try another square!</source>
        <translation>Essaie une autre case&#xa0;!</translation>
    </message>
    <message>
        <source>Click an empty square. With the keyboard, use the arrow keys and Enter, or type a square such as b2.</source>
        <translation>Clique sur une case vide. Au clavier, utilise les flèches et Entrée, ou tape une case comme b2.</translation>
    </message>
    <message>
        <source>Donald Michie&apos;s MENACE of 1961, which Hexapawn was made to simplify.</source>
        <translation>MENACE, de Donald Michie (1961), dont Hexapawn est la version simplifiée.</translation>
    </message>
    <message>
        <source>On a label, a bead lies on the square that it chooses, and is larger the more of its kind the box holds. A perfect player only draws, and so does an unbeatable machine.</source>
        <translation>Sur une étiquette, chaque perle est posée sur la case qu&apos;elle choisit&#xa0;; plus la boîte en contient de cette sorte, plus elle est grosse. Un joueur parfait n&apos;obtient que le match nul, tout comme une machine imbattable.</translation>
    </message>
    <message>
        <source>It shows the board turned or flipped.</source>
        <translation>Elle montre le plateau tourné ou retourné.</translation>
    </message>
    <message>
        <source>The same position, turned or flipped, shares this box.</source>
        <translation>La même position, tournée ou retournée, partage cette boîte.</translation>
    </message>
    <message>
        <source>Box %1 shows it turned or flipped, and learns on its own.</source>
        <translation>La boîte %1 la montre tournée ou retournée, et apprend séparément.</translation>
    </message>
    <message>
        <source>You need %1 matchboxes, scissors and glue. Stick a label on each box, cut out the marks and counters, and fill the boxes as the list says.</source>
        <translation>Il faut %1 boîtes d&apos;allumettes, des ciseaux et de la colle. Colle les étiquettes, découpe marques et jetons, et remplis les boîtes d&apos;après la liste.</translation>
    </message>
    <message>
        <source>The machine plays %1. A last move that is forced needs no box.</source>
        <translation>La machine joue les %1. Un dernier coup forcé se joue sans boîte.</translation>
    </message>
    <message>
        <source>Board, marks and counters</source>
        <translation>Plateau, marques et jetons</translation>
    </message>
    <message>
        <source>Turning and flipping</source>
        <translation>Tourner et retourner</translation>
    </message>
    <message>
        <source>The same box, turned and flipped</source>
        <translation>La même boîte, tournée et retournée</translation>
    </message>
    <message>
        <source>Mark an empty square</source>
        <translation>Marque une case vide</translation>
    </message>
    <message>
        <source>Three across</source>
        <translation>Trois en ligne</translation>
    </message>
    <message>
        <source>Three down</source>
        <translation>Trois en colonne</translation>
    </message>
    <message>
        <source>Three at a slant</source>
        <translation>Trois en diagonale</translation>
    </message>
    <message>
        <source>You have three in a row.</source>
        <translation>Tu en as aligné trois.</translation>
    </message>
    <message>
        <source>Three in a row.</source>
        <translation>Trois marques alignées.</translation>
    </message>
    <message>
        <source>The board is full.</source>
        <translation>Le plateau est plein.</translation>
    </message>
    <message>
        <source>Not this box</source>
        <translation>Pas cette boîte</translation>
    </message>
    <message>
        <source>The marked squares differ.</source>
        <translation>Les cases marquées diffèrent.</translation>
    </message>
    <message>
        <source>Every position has a box of its own.</source>
        <translation>Chaque position a sa propre boîte.</translation>
    </message>
    <message>
        <source>A position shares one box with its turned and flipped forms.</source>
        <translation>Une position partage sa boîte avec ses formes tournées et retournées.</translation>
    </message>
    <message>
        <source>The label is turned or flipped to match the board.</source>
        <translation>L&apos;étiquette est tournée ou retournée pour correspondre au plateau.</translation>
    </message>
    <message>
        <source>If no label matches the board, turn the board, or look at it in a mirror, until one does. Then make the move as the label shows it. Squares that come to the same thing share one bead.</source>
        <translation>Si aucune étiquette ne convient, tourne le plateau ou regarde-le dans un miroir. Joue ensuite comme le montre l&apos;étiquette. Les cases équivalentes partagent une perle.</translation>
    </message>
    <message>
        <source>Noughts and crosses</source>
        <translation>Morpion</translation>
    </message>
    <message>
        <source>a mark on %1</source>
        <translation>une marque en %1</translation>
    </message>
    <message>
        <source>You are %1. Get three in a row!</source>
        <translation>Tu as les %1. Aligne trois marques&#xa0;!</translation>
    </message>
    <message>
        <source>Even turned, the marked squares differ.</source>
        <translation>Même tournées, les cases marquées diffèrent.</translation>
    </message>
    <message>
        <source>I mark that bead&apos;s square.</source>
        <translation>Je marque sa case.</translation>
    </message>
    <message>
        <source>That square made me lose. Its bead is gone.</source>
        <translation>Cette case m&apos;a fait perdre. Sa perle est partie.</translation>
    </message>
    <message>
        <source>Those squares made me lose. Their beads are gone.</source>
        <translation>Ces cases m&apos;ont fait perdre. Leurs perles sont parties.</translation>
    </message>
    <message>
        <source>I turn my box to match.</source>
        <translation>Je tourne ma boîte pour comparer.</translation>
    </message>
    <message>
        <source>I have three in a row.</source>
        <translation>J&apos;en ai aligné trois.</translation>
    </message>
    <message>
        <source>My opponent has three in a row.</source>
        <translation>Mon adversaire en a aligné trois.</translation>
    </message>
    <message>
        <source>Get three in a row.</source>
        <translation>Aligne trois marques.</translation>
    </message>
    <message>
        <source>Touch an empty square.</source>
        <translation>Touche une case vide.</translation>
    </message>
    <message>
        <source>Donald Michie invented this machine in 1961: matchboxes and beads that learn a game.</source>
        <translation>Donald Michie a inventé cette machine en 1961&#xa0;: des boîtes et des perles qui apprennent un jeu.</translation>
    </message>
    <message>
        <source>makes three</source>
        <extracomment>A clue: what a move does.</extracomment>
        <translation>en aligne trois</translation>
    </message>
    <message>
        <source>blocks a row</source>
        <translation>bloque une ligne</translation>
    </message>
    <message>
        <source>makes two</source>
        <translation>en aligne deux</translation>
    </message>
    <message>
        <source>makes a fork</source>
        <translation>menace deux fois</translation>
    </message>
    <message>
        <source>takes the centre</source>
        <translation>prend le centre</translation>
    </message>
    <message>
        <source>takes a corner</source>
        <translation>prend un coin</translation>
    </message>
</context>
<context>
    <name>NumberedSquares</name>
    <message>
        <source>the bottom left one</source>
        <translation>celle en bas à gauche</translation>
    </message>
    <message>
        <source>the top left one</source>
        <translation>celle en haut à gauche</translation>
    </message>
    <message>
        <source>The numbers are read as row and column, from %1; the first square is %2.</source>
        <translation>Les nombres sont lus comme rangée et colonne, à partir de %1&#xa0;; la première case est %2.</translation>
    </message>
    <message>
        <source>Square %1 is read as %2.</source>
        <translation>La case %1 est lue comme %2.</translation>
    </message>
    <message>
        <source>Counted from the other end, it is the same game upside down.</source>
        <translation>En comptant depuis l&apos;autre bout, c&apos;est la même partie à l&apos;envers.</translation>
    </message>
</context>
<context>
    <name>OneOpening</name>
    <message>
        <source>The dials lose %1 of games that start as practised, and %2 of those that start at the side.</source>
        <translation>Les cadrans perdent %1 des parties qui commencent comme à l&apos;entraînement, et %2 de celles qui commencent sur le côté.</translation>
    </message>
    <message>
        <source>Dials that practised all openings lose only %1. These are means of %2 machines, against random play.</source>
        <translation>Entraînés sur tous les débuts, les cadrans n&apos;en perdent que %1. Moyennes de %2 machines, contre un joueur au hasard.</translation>
    </message>
    <message>
        <source>Games lost, after %1 of practice</source>
        <translation>Défaites, après %1 d&apos;entraînement</translation>
    </message>
    <message>
        <source>Start in the middle</source>
        <translation>Début au milieu</translation>
    </message>
    <message>
        <source>Start at the side</source>
        <translation>Début sur le côté</translation>
    </message>
    <message>
        <source>Practised only the middle</source>
        <translation>Entraînés au milieu</translation>
    </message>
    <message>
        <source>Practised all openings</source>
        <translation>Entraînés partout</translation>
    </message>
</context>
<context>
    <name>OnlookerCaptions</name>
    <message>
        <source>The other&apos;s box is empty.</source>
        <translation>La boîte de l&apos;autre est vide.</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>Match nul</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>%1&#xa0;: victoire&#xa0;!</translation>
    </message>
    <message>
        <source>%1 to move</source>
        <translation>%1&#xa0;: à toi</translation>
    </message>
    <message>
        <source>Two machines teach each other.</source>
        <translation>Deux machines apprennent ensemble.</translation>
    </message>
    <message>
        <source>%1 finds its box and picks a bead.</source>
        <translation>%1&#xa0;: trouver sa boîte, puis tirer une perle.</translation>
    </message>
    <message>
        <source>%1 loses what it drew.</source>
        <translation>%1&#xa0;: des perles en moins.</translation>
    </message>
    <message>
        <source>%1 gains beads.</source>
        <translation>%1&#xa0;: des perles en plus.</translation>
    </message>
    <message>
        <source>%1 cannot go on.</source>
        <translation>%1&#xa0;: impossible de continuer.</translation>
    </message>
    <message>
        <source>They have settled.</source>
        <translation>Elles n&apos;apprennent plus.</translation>
    </message>
    <message>
        <source>No game between them can change a bead.</source>
        <translation>Entre elles, plus aucune perle ne peut changer.</translation>
    </message>
    <message>
        <source>Press Watch!</source>
        <translation>Appuie sur Regarder&#xa0;!</translation>
    </message>
    <message>
        <source>They are still learning.</source>
        <translation>Elles apprennent encore.</translation>
    </message>
    <message>
        <source>A game can still change a bead.</source>
        <translation>Une partie peut encore changer une perle.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln drawn</source>
        <translation>
            <numerusform>%Ln nul</numerusform>
            <numerusform>%Ln nuls</numerusform>
        </translation>
    </message>
    <message>
        <source>Games won: %1 %2, %3 %4</source>
        <translation>Victoires&#xa0;: %1 %2, %3 %4</translation>
    </message>
    <message>
        <source>Ready for a duel.</source>
        <translation>Prêtes pour le duel.</translation>
    </message>
    <message>
        <source>Two machines teach each other. Which will learn to win?</source>
        <translation>Deux machines apprennent l&apos;une de l&apos;autre. Laquelle saura gagner&#xa0;?</translation>
    </message>
    <message>
        <source>Every win here is the other&apos;s mistake: played well, this game is a draw.</source>
        <translation>Ici, on ne gagne que sur une erreur de l&apos;autre&#xa0;: bien joué, ce jeu fait match nul.</translation>
    </message>
    <message>
        <source>%1 gets no better, because %2 has a winning answer to every move.</source>
        <translation>Le camp «&#xa0;%1&#xa0;» ne progresse pas, car «&#xa0;%2&#xa0;» a une réponse gagnante à chaque coup.</translation>
    </message>
    <message>
        <source>%1 keeps up only until %2 has learned the winning answers.</source>
        <translation>Le camp «&#xa0;%1&#xa0;» résiste, jusqu&apos;à ce que «&#xa0;%2&#xa0;» apprenne à gagner.</translation>
    </message>
    <message>
        <source>%1 adds up its dials.</source>
        <translation>%1 additionne ses cadrans.</translation>
    </message>
    <message>
        <source>%1 turns its dials.</source>
        <translation>%1 tourne ses cadrans.</translation>
    </message>
    <message>
        <source>No game between them can teach anything.</source>
        <translation>Aucune partie entre elles ne leur apprendra rien.</translation>
    </message>
    <message>
        <source>A game can still teach something.</source>
        <translation>Rejouer peut les aider.</translation>
    </message>
</context>
<context>
    <name>OpenedFile</name>
    <message>
        <source>the file holds no machine</source>
        <translation>le fichier ne contient aucune machine</translation>
    </message>
</context>
<context>
    <name>PawnBoard</name>
    <message>
        <source>You have picked up this pawn.</source>
        <translation>Tu as choisi ce pion.</translation>
    </message>
    <message>
        <source>Your pawn can move here.</source>
        <translation>Ton pion peut aller ici.</translation>
    </message>
    <message>
        <source>That pawn is stuck</source>
        <translation>Ce pion est coincé</translation>
    </message>
    <message>
        <source>Try another one.</source>
        <translation>Choisis-en un autre.</translation>
    </message>
    <message>
        <source>First click a white pawn</source>
        <translation>Choisis d&apos;abord un pion blanc</translation>
    </message>
    <message>
        <source>First click a black pawn</source>
        <translation>Choisis d&apos;abord un pion noir</translation>
    </message>
    <message>
        <source>Not that way</source>
        <translation>Pas par là</translation>
    </message>
    <message>
        <source>First touch a white pawn</source>
        <translation>Touche d&apos;abord un pion blanc</translation>
    </message>
    <message>
        <source>First touch a black pawn</source>
        <translation>Touche d&apos;abord un pion noir</translation>
    </message>
    <message>
        <source>Another pawn must capture</source>
        <translation>Un autre doit prendre</translation>
    </message>
</context>
<context>
    <name>PawnNotation</name>
    <message>
        <source>Write moves like a1-a2 or b3xa2.</source>
        <translation>Écris les coups comme a1-a2 ou b3xa2.</translation>
    </message>
    <message>
        <source>That square is not on the board.</source>
        <translation>Cette case n&apos;est pas sur le plateau.</translation>
    </message>
    <message>
        <source>There is no pawn on that square.</source>
        <translation>Il n&apos;y a aucun pion sur cette case.</translation>
    </message>
    <message>
        <source>That pawn belongs to the other side.</source>
        <translation>Ce pion est à l&apos;autre camp.</translation>
    </message>
    <message>
        <source>Pawns only go forward, never sideways or back.</source>
        <translation>Les pions avancent, jamais de côté ni en arrière.</translation>
    </message>
    <message>
        <source>A pawn moves just one square at a time.</source>
        <translation>Un pion avance d&apos;une seule case à la fois.</translation>
    </message>
    <message>
        <source>The way is blocked. Pawns only capture diagonally.</source>
        <translation>C&apos;est bloqué. Un pion ne prend qu&apos;en diagonale.</translation>
    </message>
    <message>
        <source>A pawn only goes diagonally to capture.</source>
        <translation>Un pion va en diagonale seulement pour prendre.</translation>
    </message>
    <message>
        <source>A pawn cannot capture its own side.</source>
        <translation>Un pion ne prend pas ceux de son camp.</translation>
    </message>
    <message>
        <source>%1 is not a board: write files x ranks, such as 4x3</source>
        <translation>%1 n&apos;est pas un plateau&#xa0;: écris colonnes x rangées, comme 4x3</translation>
    </message>
    <message>
        <source>%1 is outside the limit: a board has 3 to 5 files, 3 to 5 ranks and at most 16 squares</source>
        <translation>%1 est hors limites&#xa0;: un plateau a 3 à 5 colonnes, 3 à 5 rangées et au plus 16 cases</translation>
    </message>
    <message>
        <source>It could mean %1 or %2: write which.</source>
        <translation>Cela peut être %1 ou %2&#xa0;: précise lequel.</translation>
    </message>
    <message>
        <source>No such pawn can go to %1.</source>
        <translation>Aucun pion de ce genre ne peut aller en %1.</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Blancs</translation>
    </message>
    <message>
        <source>The way is blocked. Pawns never capture in this game.</source>
        <translation>C&apos;est bloqué. Ici, les pions ne prennent jamais.</translation>
    </message>
    <message>
        <source>The way is blocked. Pawns only capture straight ahead.</source>
        <translation>C&apos;est bloqué. Un pion ne prend que tout droit.</translation>
    </message>
    <message>
        <source>A pawn only goes straight ahead to capture.</source>
        <translation>Un pion va tout droit seulement pour prendre.</translation>
    </message>
    <message>
        <source>Pawns only go diagonally in this game.</source>
        <translation>Ici, les pions ne vont qu&apos;en diagonale.</translation>
    </message>
    <message>
        <source>Pawns only go straight ahead in this game.</source>
        <translation>Ici, les pions ne vont que tout droit.</translation>
    </message>
    <message>
        <source>A rock is in the way.</source>
        <translation>Un rocher barre le chemin.</translation>
    </message>
    <message>
        <source>A pawn can capture, and in this game it must.</source>
        <translation>Un pion peut prendre&#xa0;: ici, c&apos;est obligatoire.</translation>
    </message>
    <message>
        <source>White has no pawn.</source>
        <translation>Les Blancs n&apos;ont aucun pion.</translation>
    </message>
    <message>
        <source>Black has no pawn.</source>
        <translation>Les Noirs n&apos;ont aucun pion.</translation>
    </message>
    <message>
        <source>A white pawn is already home, in the top row.</source>
        <translation>Un pion blanc est déjà arrivé, sur la rangée du haut.</translation>
    </message>
    <message>
        <source>A black pawn is already home, in the bottom row.</source>
        <translation>Un pion noir est déjà arrivé, sur la rangée du bas.</translation>
    </message>
</context>
<context>
    <name>PawnRules</name>
    <message>
        <source>Take away a pawn or a column, or let pawns step only one way.</source>
        <translation>Enlève un pion ou une colonne, ou fais avancer les pions d&apos;une seule façon.</translation>
    </message>
    <message>
        <source>Take away a pawn, a row or a column, or put a rock in the way.</source>
        <translation>Enlève un pion, une rangée ou une colonne, ou mets un rocher sur le chemin.</translation>
    </message>
</context>
<context>
    <name>PawnWords</name>
    <message>
        <source>White</source>
        <translation>Blancs</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>Noirs</translation>
    </message>
    <message>
        <source>%1 captures on %2</source>
        <translation>%1 prend en %2</translation>
    </message>
    <message>
        <source>%1 steps to %2</source>
        <translation>%1 avance en %2</translation>
    </message>
    <message>
        <source>White on %1. Black on %2.</source>
        <translation>Blancs en %1. Noirs en %2.</translation>
    </message>
    <message>
        <source>One turn is one side&apos;s move. On the 3×3 board a game lasts from three to seven turns.</source>
        <translation>Un tour, c&apos;est le coup d&apos;un seul camp. Sur le plateau 3×3, une partie dure de trois à sept tours.</translation>
    </message>
    <message>
        <source>Click a pawn and then a square, or drag it. With the keyboard, use the arrow keys and Enter, or type a move such as a1a2.</source>
        <translation>Clique sur un pion puis sur une case, ou fais-le glisser. Au clavier, utilise les flèches et Entrée, ou tape un coup comme a1a2.</translation>
    </message>
    <message>
        <source>Its mirror image shares this box.</source>
        <translation>Son reflet partage cette boîte.</translation>
    </message>
    <message>
        <source>Its mirror twin is box %1, which learns on its own.</source>
        <translation>Sa jumelle en miroir est la boîte %1, qui apprend séparément.</translation>
    </message>
    <message>
        <source>You need %1 matchboxes, scissors and glue. Stick a label on each box, cut out the pawns and counters, and fill the boxes as the list says.</source>
        <translation>Il faut %1 boîtes d&apos;allumettes, des ciseaux et de la colle. Colle les étiquettes, découpe pions et jetons, et remplis les boîtes d&apos;après la liste.</translation>
    </message>
    <message>
        <source>Board, pawns and counters</source>
        <translation>Plateau, pions et jetons</translation>
    </message>
    <message>
        <source>The mirror</source>
        <translation>Le miroir</translation>
    </message>
    <message>
        <source>The same box, in the mirror</source>
        <translation>La même boîte, dans le miroir</translation>
    </message>
    <message>
        <source>You are White. Click a pawn!</source>
        <translation>À toi&#xa0;! Choisis un pion blanc&#xa0;!</translation>
    </message>
    <message>
        <source>You are Black. Click a pawn!</source>
        <translation>À toi&#xa0;! Choisis un pion noir&#xa0;!</translation>
    </message>
    <message>
        <source>Your pawn reached the far side.</source>
        <translation>Ton pion a atteint l&apos;autre bord.</translation>
    </message>
    <message>
        <source>You are blocked and cannot move.</source>
        <translation>Tes pions sont tous bloqués.</translation>
    </message>
    <message>
        <source>It differs from the board on %1.</source>
        <translation>Elle diffère du plateau en %1.</translation>
    </message>
    <message>
        <source>A position and its mirror image share one box.</source>
        <translation>Une position et son reflet partagent une boîte.</translation>
    </message>
    <message>
        <source>Every position has a box of its own.</source>
        <translation>Chaque position a sa propre boîte.</translation>
    </message>
    <message>
        <source>This game began on the right, so each label is read in the mirror.</source>
        <translation>Cette partie a commencé à droite, donc chaque étiquette se lit en miroir.</translation>
    </message>
    <message>
        <source>The label shows the mirror image, so it is turned over.</source>
        <translation>L&apos;étiquette montre le reflet, donc elle est retournée.</translation>
    </message>
    <message>
        <source>No label starts with c1-c2. If White opens that way, read the whole game in the mirror: swap left and right to find each box, and swap them back to make the move. In all other games, use the label that matches exactly.</source>
        <translation>Aucune étiquette ne commence par c1-c2. Si les Blancs ouvrent ainsi, lis toute la partie en miroir&#xa0;: inverse gauche et droite pour trouver chaque boîte, puis de nouveau pour jouer. Sinon, prends l&apos;étiquette identique au plateau.</translation>
    </message>
    <message>
        <source>If no label matches the board, swap left and right to find the box, and swap them back to make the move.</source>
        <translation>Si aucune étiquette ne convient, inverse gauche et droite pour trouver la boîte, puis de nouveau pour jouer.</translation>
    </message>
    <message>
        <source>This machine needs no mirror: every position has a box of its own, and mirror images learn separately.</source>
        <translation>Cette machine se passe de miroir&#xa0;: chaque position a sa boîte, et les reflets apprennent séparément.</translation>
    </message>
    <message>
        <source>%1 wide, %2 tall</source>
        <translation>%1 de large, %2 de haut</translation>
    </message>
    <message>
        <source>Step straight ahead</source>
        <translation>Avance tout droit</translation>
    </message>
    <message>
        <source>Capture at a slant</source>
        <translation>Prends en diagonale</translation>
    </message>
    <message>
        <source>Reach the far side</source>
        <translation>Atteins l&apos;autre bord</translation>
    </message>
    <message>
        <source>Click a pawn, then a square.</source>
        <translation>Choisis un pion, puis une case.</translation>
    </message>
    <message>
        <source>Move a pawn along the arrow!</source>
        <translation>Suis la flèche&#xa0;!</translation>
    </message>
    <message>
        <source>Try another pawn!</source>
        <translation>Essaie un autre pion&#xa0;!</translation>
    </message>
    <message>
        <source>Each side has a row of pawns. A larger board needs many more boxes.</source>
        <translation>Chaque camp a une rangée de pions. Un plateau plus grand demande bien plus de boîtes.</translation>
    </message>
    <message>
        <source>It shows the board&apos;s mirror image.</source>
        <translation>Elle montre le reflet du plateau.</translation>
    </message>
    <message>
        <source>Not this box</source>
        <translation>Pas cette boîte</translation>
    </message>
    <message>
        <source>In the mirror, the marked squares differ.</source>
        <translation>En miroir, les cases marquées diffèrent.</translation>
    </message>
    <message>
        <source>The marked squares differ.</source>
        <translation>Les cases marquées diffèrent.</translation>
    </message>
    <message>
        <source>This game is mirrored, so find its twin.</source>
        <translation>Partie en miroir&#xa0;: trouve sa jumelle.</translation>
    </message>
    <message>
        <source>Close! Here left and right are swapped.</source>
        <translation>Presque&#xa0;! Ici, gauche et droite sont inversées.</translation>
    </message>
    <message>
        <source>Martin Gardner&apos;s own set, for the small board when you start.</source>
        <translation>Les boîtes de Martin Gardner, pour le petit plateau quand tu commences.</translation>
    </message>
    <message>
        <source>A pawn reached the far side.</source>
        <translation>Un pion a atteint l&apos;autre bord.</translation>
    </message>
    <message>
        <source>All the others are captured.</source>
        <translation>Tous les autres sont pris.</translation>
    </message>
    <message>
        <source>The other side is blocked.</source>
        <translation>L&apos;autre camp est bloqué.</translation>
    </message>
    <message>
        <source>With the classic 24 boxes, a game that you open on the right is read in the mirror. After 9 to 16 losses they cannot be beaten. Hints get you there in about 23 games.</source>
        <translation>Avec les 24 boîtes classiques, une partie que tu ouvres à droite se lit en miroir. Après 9 à 16 défaites, elles sont imbattables. Avec les indices, tu y arrives en 23 parties environ.</translation>
    </message>
    <message>
        <source>Fill row 1 with white pawns, and the far row with black ones. The machine plays %1.</source>
        <translation>Pose les pions blancs sur la rangée 1 et les noirs sur la dernière. La machine joue les %1.</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Plateau</translation>
    </message>
    <message>
        <source>Block every pawn</source>
        <translation>Bloque tous les pions</translation>
    </message>
    <message>
        <source>Capture every pawn</source>
        <translation>Prends tous les pions</translation>
    </message>
    <message>
        <source>I read my box in the mirror.</source>
        <translation>Je lis ma boîte en miroir.</translation>
    </message>
    <message>
        <source>I follow the arrow that matches it.</source>
        <translation>Je joue la flèche qui lui ressemble.</translation>
    </message>
    <message>
        <source>That arrow made me lose. Its bead is gone.</source>
        <translation>Cette flèche m&apos;a fait perdre. Sa perle est partie.</translation>
    </message>
    <message>
        <source>Those arrows made me lose. Their beads are gone.</source>
        <translation>Ces flèches m&apos;ont fait perdre. Leurs perles sont parties.</translation>
    </message>
    <message>
        <source>My pawn reached the far side.</source>
        <translation>Mon pion a atteint l&apos;autre bord.</translation>
    </message>
    <message>
        <source>My opponent reached the far side.</source>
        <translation>Mon adversaire a atteint l&apos;autre bord.</translation>
    </message>
    <message>
        <source>I captured every pawn.</source>
        <translation>J&apos;ai pris tous les pions.</translation>
    </message>
    <message>
        <source>I have no pawns left.</source>
        <translation>Je n&apos;ai plus de pions.</translation>
    </message>
    <message>
        <source>I am blocked and cannot move.</source>
        <translation>Mes pions sont tous bloqués.</translation>
    </message>
    <message>
        <source>My opponent is blocked.</source>
        <translation>Mon adversaire est bloqué.</translation>
    </message>
    <message>
        <source>Get across, block me, or capture all my pawns.</source>
        <translation>Traverse, bloque-moi ou prends tous mes pions.</translation>
    </message>
    <message>
        <source>Touch a pawn, then a square.</source>
        <translation>Touche un pion, puis une case.</translation>
    </message>
    <message>
        <source>Martin Gardner invented this machine in 1962: matchboxes and beads that learn from losing.</source>
        <translation>Martin Gardner a inventé cette machine en 1962&#xa0;: des boîtes et des perles qui apprennent en perdant.</translation>
    </message>
    <message>
        <source>You are White. Touch a pawn!</source>
        <translation>À toi&#xa0;! Touche un pion blanc&#xa0;!</translation>
    </message>
    <message>
        <source>You are Black. Touch a pawn!</source>
        <translation>À toi&#xa0;! Touche un pion noir&#xa0;!</translation>
    </message>
    <message>
        <source>An invented game</source>
        <translation>Un jeu inventé</translation>
    </message>
    <message>
        <source>%1, empty</source>
        <translation>%1, vide</translation>
    </message>
    <message>
        <source>%1, white pawn</source>
        <translation>%1, pion blanc</translation>
    </message>
    <message>
        <source>%1, black pawn</source>
        <translation>%1, pion noir</translation>
    </message>
    <message>
        <source>%1, rock</source>
        <translation>%1, rocher</translation>
    </message>
    <message>
        <source>The winner is blocked.</source>
        <translation>Le gagnant est bloqué.</translation>
    </message>
    <message>
        <source>One side is blocked.</source>
        <translation>Un camp est bloqué.</translation>
    </message>
    <message>
        <source>Rock on %1.</source>
        <translation>Rocher en %1.</translation>
    </message>
    <message>
        <source>%1 To win: %2</source>
        <translation>%1 Pour gagner&#xa0;: %2</translation>
    </message>
    <message>
        <source>The boxes know nothing about this game. They learn it just as they learn Hexapawn.</source>
        <translation>Les boîtes ne savent rien de ce jeu. Elles l&apos;apprennent tout comme Hexapawn.</translation>
    </message>
    <message>
        <source>Put the pawns where the board shows small ones. The machine plays %1.</source>
        <translation>Pose les pions là où le plateau en montre des petits. La machine joue les %1.</translation>
    </message>
    <message>
        <source>White moves first.</source>
        <translation>Les Blancs commencent.</translation>
    </message>
    <message>
        <source>A pawn steps one square straight ahead, onto an empty square.</source>
        <translation>Un pion avance d&apos;une case tout droit, sur une case vide.</translation>
    </message>
    <message>
        <source>A pawn steps one square diagonally forward, onto an empty square.</source>
        <translation>Un pion avance d&apos;une case en diagonale, sur une case vide.</translation>
    </message>
    <message>
        <source>A pawn steps one square straight ahead or diagonally forward, onto an empty square.</source>
        <translation>Un pion avance d&apos;une case tout droit ou en diagonale, sur une case vide.</translation>
    </message>
    <message>
        <source>Pawns never capture.</source>
        <translation>Aucun pion ne prend.</translation>
    </message>
    <message>
        <source>A pawn captures one square straight ahead.</source>
        <translation>Un pion prend d&apos;une case, droit devant.</translation>
    </message>
    <message>
        <source>A pawn captures one square diagonally forward.</source>
        <translation>Un pion prend d&apos;une case en diagonale, en avant.</translation>
    </message>
    <message>
        <source>A pawn captures one square straight ahead or diagonally forward.</source>
        <translation>Un pion prend d&apos;une case en avant, droit ou en diagonale.</translation>
    </message>
    <message>
        <source>A side that can capture must capture.</source>
        <translation>Qui peut prendre doit prendre.</translation>
    </message>
    <message>
        <source>No pawn can enter or capture a rock.</source>
        <translation>Un rocher ne se franchit ni ne se prend.</translation>
    </message>
    <message>
        <source>You win by reaching the far side.</source>
        <translation>Tu gagnes en atteignant l&apos;autre bord.</translation>
    </message>
    <message>
        <source>You win by reaching the far side, or by capturing every enemy pawn.</source>
        <translation>Tu gagnes en atteignant l&apos;autre bord ou en prenant tous les pions adverses.</translation>
    </message>
    <message>
        <source>ahead</source>
        <translation>tout droit</translation>
    </message>
    <message>
        <source>diagonally</source>
        <translation>en diagonale</translation>
    </message>
    <message>
        <source>both ways</source>
        <translation>des deux façons</translation>
    </message>
    <message>
        <source>Pawns step %1, and never capture.</source>
        <translation>Les pions avancent %1 et ne prennent jamais.</translation>
    </message>
    <message>
        <source>Pawns step %1, and must capture %2.</source>
        <translation>Les pions avancent %1 et doivent prendre %2.</translation>
    </message>
    <message>
        <source>Pawns step %1, and capture %2.</source>
        <translation>Les pions avancent %1 et prennent %2.</translation>
    </message>
    <message>
        <source>Get across, or block me.</source>
        <translation>Traverse ou bloque-moi.</translation>
    </message>
    <message>
        <source>Get across, or get blocked.</source>
        <translation>Traverse ou fais-toi bloquer.</translation>
    </message>
    <message>
        <source>Get across.</source>
        <translation>Traverse le plateau.</translation>
    </message>
    <message>
        <source>Get across, get blocked, or capture all my pawns.</source>
        <translation>Traverse, fais-toi bloquer ou prends tous mes pions.</translation>
    </message>
    <message>
        <source>Get across, or capture all my pawns.</source>
        <translation>Traverse ou prends tous mes pions.</translation>
    </message>
    <message>
        <source>Have no move left</source>
        <translation>Fais-toi bloquer</translation>
    </message>
    <message>
        <source>Step at a slant</source>
        <translation>Avance en diagonale</translation>
    </message>
    <message>
        <source>Step ahead or at a slant</source>
        <translation>Avance droit ou en diagonale</translation>
    </message>
    <message>
        <source>Never capture</source>
        <translation>Ne prends jamais</translation>
    </message>
    <message>
        <source>Capture straight ahead</source>
        <translation>Prends tout droit</translation>
    </message>
    <message>
        <source>Capture ahead or at a slant</source>
        <translation>Prends droit ou en diagonale</translation>
    </message>
    <message>
        <source>Capture if you can</source>
        <translation>Prends si tu peux</translation>
    </message>
    <message>
        <source>No way through a rock</source>
        <translation>Un rocher barre le chemin</translation>
    </message>
    <message>
        <source>A side with no move is blocked. Whoever is blocked loses, so there are no draws.</source>
        <translation>Un camp sans coup possible est bloqué. Il perd, donc il n&apos;y a pas de match nul.</translation>
    </message>
    <message>
        <source>A side with no move is blocked. Whoever is blocked wins.</source>
        <translation>Un camp sans coup possible est bloqué. Il gagne alors.</translation>
    </message>
    <message>
        <source>A side with no move is blocked. The game is then a draw.</source>
        <translation>Un camp sans coup possible est bloqué. C&apos;est alors match nul.</translation>
    </message>
    <message>
        <source>Blocked is a draw</source>
        <translation>Bloqué&#xa0;: match nul</translation>
    </message>
    <message>
        <source>reaches the far side</source>
        <extracomment>A clue: what a move does.</extracomment>
        <translation>atteint l&apos;autre bord</translation>
    </message>
    <message>
        <source>takes a pawn</source>
        <translation>prend un pion</translation>
    </message>
    <message>
        <source>can be taken</source>
        <translation>peut être pris</translation>
    </message>
    <message>
        <source>is guarded</source>
        <translation>est protégé</translation>
    </message>
    <message>
        <source>blocks a pawn</source>
        <translation>bloque un pion</translation>
    </message>
    <message>
        <source>lets a pawn through</source>
        <translation>laisse passer</translation>
    </message>
    <message>
        <source>has a free run</source>
        <translation>a la voie libre</translation>
    </message>
    <message>
        <source>is on the edge</source>
        <translation>est sur le côté</translation>
    </message>
</context>
<context>
    <name>Plan</name>
    <message>
        <source>The matchboxes</source>
        <translation>Les boîtes d&apos;allumettes</translation>
    </message>
    <message>
        <source>Invent a game</source>
        <translation>Inventer un jeu</translation>
    </message>
    <message>
        <source>From boxes to AI</source>
        <translation>Des boîtes à l&apos;IA</translation>
    </message>
    <message>
        <source>Lesson %1</source>
        <translation>Leçon %1</translation>
    </message>
    <message>
        <source>Print a worksheet and the exit questions for each pupil, and the key for yourself. If Hexapawn is new to you, read the Background page.</source>
        <translation>Imprimer une fiche d&apos;activité et le bilan par élève, et le corrigé pour vous. Si vous découvrez Hexapawn, lire la page Repères.</translation>
    </message>
    <message>
        <source>Each pupil answers the three questions alone, and hands them in.</source>
        <translation>Chaque élève répond seul aux trois questions et rend sa feuille.</translation>
    </message>
    <message>
        <source>A machine can learn without understanding: it tries moves by chance, and drops those that lose.</source>
        <translation>Une machine peut apprendre sans comprendre&#xa0;: elle essaie des coups au hasard et écarte ceux qui perdent.</translation>
    </message>
    <message>
        <source>What this machine knows can be seen and counted.</source>
        <translation>Ce que sait cette machine se voit et se compte.</translation>
    </message>
    <message>
        <source>You need a projector, and a device for each pair. Without devices, print the kit&apos;s flat cards, and give each group a die.</source>
        <translation>Prévoir un projecteur et un appareil par binôme. Sans appareils, imprimer les fiches du kit et donner un dé à chaque groupe.</translation>
    </message>
    <message>
        <source>The rules</source>
        <translation>Les règles</translation>
    </message>
    <message>
        <source>Two pupils play on the screen. A pawn steps ahead or takes on a slant. Reach the far side, or leave the other side without a move.</source>
        <translation>Deux élèves jouent à l&apos;écran. Un pion avance tout droit ou prend en diagonale. Il faut atteindre l&apos;autre bord ou bloquer l&apos;adversaire.</translation>
    </message>
    <message>
        <source>Could a heap of matchboxes learn this game?</source>
        <translation>Un tas de boîtes d&apos;allumettes peut-il apprendre ce jeu&#xa0;?</translation>
    </message>
    <message>
        <source>Collect guesses, and come back to them at the end.</source>
        <translation>Recueillir les hypothèses, et y revenir à la fin.</translation>
    </message>
    <message>
        <source>The class plays the machine</source>
        <translation>La classe contre la machine</translation>
    </message>
    <message>
        <source>A pupil finds each box and shakes it. After a win, stop before the bead goes. Press Hint if no win comes.</source>
        <translation>Un élève trouve chaque boîte et la secoue. Après une victoire, s&apos;arrêter avant le retrait de la perle. Sans victoire, appuyer sur Indice.</translation>
    </message>
    <message>
        <source>Which bead is to blame?</source>
        <translation>Quelle perle est fautive&#xa0;?</translation>
    </message>
    <message>
        <source>The last one for which the machine had a choice. Every bead in a box is equally likely.</source>
        <translation>La dernière pour laquelle la machine avait le choix. Dans une boîte, toutes les perles ont la même chance.</translation>
    </message>
    <message>
        <source>Pairs teach their own machine</source>
        <translation>Chaque binôme entraîne sa machine</translation>
    </message>
    <message>
        <source>Pupils predict on the worksheet first, and then play.</source>
        <translation>Les élèves notent leurs prévisions sur la fiche, puis jouent.</translation>
    </message>
    <message>
        <source>Why do flags fall only when the machine loses?</source>
        <translation>Pourquoi les fanions ne tombent-ils que si la machine perd&#xa0;?</translation>
    </message>
    <message>
        <source>A flag is a game that you can still win. Only a loss takes a bead, and with it every flag behind that bead.</source>
        <translation>Un fanion est une partie que l&apos;on peut encore gagner. Seule une défaite retire une perle, et avec elle tous les fanions qui en dépendent.</translation>
    </message>
    <message>
        <source>A coach finishes the job</source>
        <translation>Un entraîneur finit le travail</translation>
    </message>
    <message>
        <source>Watch for a minute, until the machine is unbeatable. Then let a confident pupil try.</source>
        <translation>Regarder une minute, jusqu&apos;à ce que la machine soit imbattable. Puis laisser essayer un élève sûr de lui.</translation>
    </message>
    <message>
        <source>Is the machine thinking now?</source>
        <translation>La machine réfléchit-elle, maintenant&#xa0;?</translation>
    </message>
    <message>
        <source>No. It still picks beads by chance, but the beads that lose are gone.</source>
        <translation>Non. Elle tire toujours au hasard, mais les perles perdantes sont parties.</translation>
    </message>
    <message>
        <source>The fastest teacher</source>
        <translation>Le professeur le plus rapide</translation>
    </message>
    <message>
        <source>Do you learn more from winning or from losing?</source>
        <translation>Apprend-on plus en gagnant ou en perdant&#xa0;?</translation>
    </message>
    <message>
        <source>This machine learns only from losing, so the opponent who wins most teaches fastest.</source>
        <translation>Cette machine n&apos;apprend qu&apos;en perdant&#xa0;: plus l&apos;adversaire gagne, plus elle apprend vite.</translation>
    </message>
    <message>
        <source>“The machine thinks ahead.”</source>
        <translation>«&#xa0;La machine prévoit ses coups.&#xa0;»</translation>
    </message>
    <message>
        <source>It only shakes a box. Let a pupil do its work by hand.</source>
        <translation>Elle ne fait que secouer une boîte. Un élève peut faire son travail à la main.</translation>
    </message>
    <message>
        <source>“Somebody put the good moves in.”</source>
        <translation>«&#xa0;Quelqu&apos;un y a mis les bons coups.&#xa0;»</translation>
    </message>
    <message>
        <source>A new machine has a bead for every move, good or bad. People chose only the rule for learning.</source>
        <translation>Une machine neuve a une perle par coup, bon ou mauvais. On n&apos;a choisi que la règle d&apos;apprentissage.</translation>
    </message>
    <message>
        <source>“Every game makes it better.”</source>
        <translation>«&#xa0;Elle progresse à chaque partie.&#xa0;»</translation>
    </message>
    <message>
        <source>A game that it wins changes nothing.</source>
        <translation>Une partie qu&apos;elle gagne ne change rien.</translation>
    </message>
    <message>
        <source>Where is what the machine knows?</source>
        <translation>Où se trouve ce que sait la machine&#xa0;?</translation>
    </message>
    <message>
        <source>In its boxes: in which beads are left, and which have gone.</source>
        <translation>Dans ses boîtes&#xa0;: dans les perles qui restent et celles qui sont parties.</translation>
    </message>
    <message>
        <source>Does the machine learn when it wins?</source>
        <translation>La machine apprend-elle quand elle gagne&#xa0;?</translation>
    </message>
    <message>
        <source>No. Only a loss takes a bead.</source>
        <translation>Non. Seule une défaite retire une perle.</translation>
    </message>
    <message>
        <source>Does the machine understand the game? How can you tell?</source>
        <translation>La machine comprend-elle le jeu&#xa0;? Comment le sais-tu&#xa0;?</translation>
    </message>
    <message>
        <source>No. Anyone can work the boxes without knowing the rules.</source>
        <translation>Non. On peut faire marcher les boîtes sans connaître les règles.</translation>
    </message>
    <message>
        <source>One way of learning works for many games.</source>
        <translation>Une même façon d&apos;apprendre convient à beaucoup de jeux.</translation>
    </message>
    <message>
        <source>A slightly larger game needs far more boxes, and far more games to learn.</source>
        <translation>Un jeu à peine plus grand demande bien plus de boîtes, et bien plus de parties.</translation>
    </message>
    <message>
        <source>You need a projector, and a device for each pair. Without devices, pairs draw their games, and try them in turn on your screen.</source>
        <translation>Prévoir un projecteur et un appareil par binôme. Sans appareils, les binômes dessinent leur jeu et l&apos;essaient tour à tour sur votre écran.</translation>
    </message>
    <message>
        <source>Looking back</source>
        <translation>Rappel</translation>
    </message>
    <message>
        <source>Play one game against a new machine.</source>
        <translation>Jouer une partie contre une machine neuve.</translation>
    </message>
    <message>
        <source>What would the machine need for another game?</source>
        <translation>Que faudrait-il à la machine pour un autre jeu&#xa0;?</translation>
    </message>
    <message>
        <source>A box for each position, and a bead for each move. The rule for learning stays the same.</source>
        <translation>Une boîte par position et une perle par coup. La règle d&apos;apprentissage reste la même.</translation>
    </message>
    <message>
        <source>Change one thing</source>
        <translation>Changer une seule chose</translation>
    </message>
    <message>
        <source>Pupils predict on the worksheet. Then add a column, add a row and put down a rock, and watch the heap of boxes.</source>
        <translation>Les élèves notent leurs prévisions sur la fiche. Ajouter ensuite une colonne, une rangée, puis un rocher, et observer le tas de boîtes.</translation>
    </message>
    <message>
        <source>Will the heap grow or shrink?</source>
        <translation>Le tas va-t-il grandir ou diminuer&#xa0;?</translation>
    </message>
    <message>
        <source>More room and more pawns make it grow. A rock usually makes it shrink.</source>
        <translation>Avec plus de place et de pions, il grandit. Un rocher le fait souvent diminuer.</translation>
    </message>
    <message>
        <source>Pairs invent a game</source>
        <translation>Chaque binôme invente un jeu</translation>
    </message>
    <message>
        <source>Each pair changes one thing at a time, notes what happens, and names its game.</source>
        <translation>Chaque binôme change une chose à la fois, note ce qui se passe et nomme son jeu.</translation>
    </message>
    <message>
        <source>Is your game fair?</source>
        <translation>Votre jeu est-il équitable&#xa0;?</translation>
    </message>
    <message>
        <source>If a game cannot be drawn, one side can always force a win. The page says which.</source>
        <translation>Sans match nul possible, un camp peut toujours forcer la victoire. La page dit lequel.</translation>
    </message>
    <message>
        <source>Teach a machine your game</source>
        <translation>Apprendre son jeu à une machine</translation>
    </message>
    <message>
        <source>Each pair starts a machine for its game, and beats it a few times. Then the pairs change seats.</source>
        <translation>Chaque binôme crée une machine pour son jeu et la bat plusieurs fois. Puis les binômes changent de place.</translation>
    </message>
    <message>
        <source>Who told the machine how to play your game well?</source>
        <translation>Qui a dit à la machine comment bien jouer à votre jeu&#xa0;?</translation>
    </message>
    <message>
        <source>Nobody. It was given the legal moves, and told when it had lost.</source>
        <translation>Personne. On lui a donné les coups permis, et dit quand elle avait perdu.</translation>
    </message>
    <message>
        <source>Which game is learned fastest?</source>
        <translation>Quel jeu s&apos;apprend le plus vite&#xa0;?</translation>
    </message>
    <message>
        <source>Why do some games take so much longer?</source>
        <translation>Pourquoi certains jeux sont-ils bien plus longs à apprendre&#xa0;?</translation>
    </message>
    <message>
        <source>Each box must learn alone, so more boxes need more games.</source>
        <translation>Chaque boîte apprend seule&#xa0;: plus il y a de boîtes, plus il faut de parties.</translation>
    </message>
    <message>
        <source>“A machine that knows one game can play the next.”</source>
        <translation>«&#xa0;Une machine qui connaît un jeu sait jouer au suivant.&#xa0;»</translation>
    </message>
    <message>
        <source>Its boxes show other positions, so it starts again from nothing.</source>
        <translation>Ses boîtes montrent d&apos;autres positions&#xa0;: elle repart de zéro.</translation>
    </message>
    <message>
        <source>“Twice the board needs twice the boxes.”</source>
        <translation>«&#xa0;Un plateau double demande le double de boîtes.&#xa0;»</translation>
    </message>
    <message>
        <source>Positions multiply. Compare the heaps for 3×3 and 4×4.</source>
        <translation>Les positions se multiplient. Comparer les tas du 3×3 et du 4×4.</translation>
    </message>
    <message>
        <source>What makes a game need more boxes?</source>
        <translation>Pourquoi un jeu demande-t-il plus de boîtes qu&apos;un autre&#xa0;?</translation>
    </message>
    <message>
        <source>More positions: more squares, more pawns or more ways to move.</source>
        <translation>Il a plus de positions&#xa0;: plus de cases, de pions ou de déplacements.</translation>
    </message>
    <message>
        <source>What stays the same when the machine learns a new game?</source>
        <translation>Qu&apos;est-ce qui ne change pas quand la machine apprend un nouveau jeu&#xa0;?</translation>
    </message>
    <message>
        <source>The rule: pick a bead by chance, and take it away after a loss.</source>
        <translation>La règle&#xa0;: tirer une perle au hasard, et la retirer après une défaite.</translation>
    </message>
    <message>
        <source>Could matchboxes learn chess? Why, or why not?</source>
        <translation>Des boîtes d&apos;allumettes pourraient-elles apprendre les échecs&#xa0;? Pourquoi&#xa0;?</translation>
    </message>
    <message>
        <source>Not in practice. Chess has far too many positions for a box each.</source>
        <translation>Pas en pratique. Il y a bien trop de positions pour donner une boîte à chacune.</translation>
    </message>
    <message>
        <source>Today&apos;s AI keeps numbers, not a list of cases, and so can handle cases that it never saw. That is generalising.</source>
        <translation>L&apos;IA actuelle garde des nombres, pas une liste de cas&#xa0;: elle peut donc traiter des cas jamais vus. C&apos;est généraliser.</translation>
    </message>
    <message>
        <source>It learns what it is shown, and can be good without being right.</source>
        <translation>Elle apprend ce qu&apos;on lui montre, et peut être bonne sans avoir raison.</translation>
    </message>
    <message>
        <source>You need a projector, and a device for each pair. Without devices, pupils take turns at your screen.</source>
        <translation>Prévoir un projecteur et un appareil par binôme. Sans appareils, les élèves se relaient à votre écran.</translation>
    </message>
    <message>
        <source>Pupils should know the matchboxes, from lesson 1. With eight-year-olds, take two lessons, and read the questions aloud. The Explain tasks are for homework.</source>
        <translation>Prérequis&#xa0;: les boîtes de la leçon 1. À huit ans, prévoir deux séances et lire les questions à voix haute. Les exercices «&#xa0;Explique&#xa0;» se font à la maison.</translation>
    </message>
    <message>
        <source>Let the class vote, and click its guess.</source>
        <translation>Faire voter la classe, et cliquer sur son choix.</translation>
    </message>
    <message>
        <source>What could a machine keep in place of boxes?</source>
        <translation>Que pourrait garder une machine à la place des boîtes&#xa0;?</translation>
    </message>
    <message>
        <source>Rules of thumb that work in many positions.</source>
        <translation>Des règles simples, valables dans beaucoup de positions.</translation>
    </message>
    <message>
        <source>Meet the dial machine</source>
        <translation>La machine à cadrans</translation>
    </message>
    <message>
        <source>Which dials turned, and why?</source>
        <translation>Quels cadrans ont tourné, et pourquoi&#xa0;?</translation>
    </message>
    <message>
        <source>The clues of the winner&apos;s moves went up, and those of the machine&apos;s moves down. A good clue can get the blame, and then flags come back.</source>
        <translation>Les critères des coups du gagnant ont monté, ceux des coups de la machine ont baissé. Un bon critère peut être puni à tort&#xa0;: des fanions reviennent alors.</translation>
    </message>
    <message>
        <source>Pairs turn the dials</source>
        <translation>Les binômes règlent les cadrans</translation>
    </message>
    <message>
        <source>Pupils add up the scores on the worksheet, and then set the dials by hand.</source>
        <translation>Les élèves calculent les notes sur la fiche, puis règlent les cadrans à la main.</translation>
    </message>
    <message>
        <source>Can you set the dials better than the machine learns to?</source>
        <translation>Savez-vous régler les cadrans mieux que la machine&#xa0;?</translation>
    </message>
    <message>
        <source>With eight dials, yes. With billions, nobody can: that is why machines are trained.</source>
        <translation>Avec huit cadrans, oui. Avec des milliards, personne ne le peut&#xa0;: voilà pourquoi on entraîne les machines.</translation>
    </message>
    <message>
        <source>How can the dials know a position that they never saw?</source>
        <translation>Comment les cadrans connaissent-ils une position jamais vue&#xa0;?</translation>
    </message>
    <message>
        <source>They know its clues. Every game teaches them about all positions at once.</source>
        <translation>Ils connaissent ses critères. Chaque partie les renseigne sur toutes les positions à la fois.</translation>
    </message>
    <message>
        <source>Let the class vote. Dials generalise only from their practice, and this time that is one-sided.</source>
        <translation>Faire voter. Les cadrans ne généralisent qu&apos;à partir de leur entraînement, ici déséquilibré.</translation>
    </message>
    <message>
        <source>Where could this be unfair to people?</source>
        <translation>Quand cela pourrait-il être injuste pour des gens&#xa0;?</translation>
    </message>
    <message>
        <source>A program that has heard only adults may not understand children. This is called bias.</source>
        <translation>Un programme qui n&apos;a entendu que des adultes peut mal comprendre les enfants. C&apos;est un biais.</translation>
    </message>
    <message>
        <source>Let the class vote. Then press “Find the weak spot”. A pupil plays, and may press Hint.</source>
        <translation>Faire voter, puis appuyer sur «&#xa0;Trouver le point faible&#xa0;». Un élève joue, avec Indice au besoin.</translation>
    </message>
    <message>
        <source>Would you have found the weak spot by watching the machine win?</source>
        <translation>Auriez-vous trouvé le point faible en regardant la machine gagner&#xa0;?</translation>
    </message>
    <message>
        <source>And a chatbot?</source>
        <translation>Et un chatbot&#xa0;?</translation>
    </message>
    <message>
        <source>Is a chatbot more like the boxes or the dials?</source>
        <translation>Un chatbot ressemble-t-il plus aux boîtes ou aux cadrans&#xa0;?</translation>
    </message>
    <message>
        <source>The dials. But it has billions, found its own clues, and does not learn while you chat.</source>
        <translation>Aux cadrans. Mais il en a des milliards, a trouvé seul ses critères et n&apos;apprend pas pendant qu&apos;on lui parle.</translation>
    </message>
    <message>
        <source>“AI stores every case.”</source>
        <translation>«&#xa0;L&apos;IA stocke tous les cas.&#xa0;»</translation>
    </message>
    <message>
        <source>The dials store no position, and still play new ones.</source>
        <translation>Les cadrans ne stockent aucune position, et en jouent pourtant de nouvelles.</translation>
    </message>
    <message>
        <source>“AI learns while I use it.”</source>
        <translation>«&#xa0;L&apos;IA apprend quand je l&apos;utilise.&#xa0;»</translation>
    </message>
    <message>
        <source>These robots do. Most AI is trained first, and then used as it is, as with Game &gt; Pause learning.</source>
        <translation>Ces robots, oui. La plupart des IA sont entraînées, puis utilisées telles quelles, comme avec Jeu &gt; Apprentissage en pause.</translation>
    </message>
    <message>
        <source>“With enough practice, AI is always right.”</source>
        <translation>«&#xa0;Bien entraînée, l&apos;IA a toujours raison.&#xa0;»</translation>
    </message>
    <message>
        <source>After a thousand games, the dials still have weak spots.</source>
        <translation>Après mille parties, les cadrans ont encore des points faibles.</translation>
    </message>
    <message>
        <source>Does a chatbot keep an answer for every question, as the boxes keep a move?</source>
        <translation>Un chatbot garde-t-il une réponse pour chaque question, comme les boîtes gardent un coup&#xa0;?</translation>
    </message>
    <message>
        <source>No. It keeps numbers, like the dials, and works out each answer.</source>
        <translation>Non. Il garde des nombres, comme les cadrans, et calcule chaque réponse.</translation>
    </message>
    <message>
        <source>An AI is shown only one kind of example. What can go wrong?</source>
        <translation>On ne montre à une IA qu&apos;une seule sorte d&apos;exemples. Quel est le risque&#xa0;?</translation>
    </message>
    <message>
        <source>It may fail on the other kinds, and so be unfair.</source>
        <translation>Elle peut se tromper sur les autres sortes, et donc être injuste.</translation>
    </message>
    <message>
        <source>An AI is right nine times in ten. What should you do with its next answer?</source>
        <translation>Une IA a raison neuf fois sur dix. Que dois-tu faire de sa prochaine réponse&#xa0;?</translation>
    </message>
    <message>
        <source>Check it if it matters. Good is not perfect.</source>
        <translation>La vérifier si c&apos;est important. Bon ne veut pas dire parfait.</translation>
    </message>
    <message>
        <source>Pupils learn that</source>
        <translation>Ce que les élèves apprennent</translation>
    </message>
    <message>
        <source>Before the lesson</source>
        <translation>Avant la séance</translation>
    </message>
    <message>
        <source>The lesson, by minutes</source>
        <translation>Déroulé, en minutes</translation>
    </message>
    <message>
        <source>Exit questions</source>
        <translation>Bilan</translation>
    </message>
    <message>
        <source>Ask: %1</source>
        <translation>Demander&#xa0;: %1</translation>
    </message>
    <message>
        <source>The class plays until it has won twice. After the first win, read out the sums. Press Hint if no win comes.</source>
        <translation>La classe joue jusqu&apos;à gagner deux fois. Après la première victoire, lire les sommes. Sans victoire, appuyer sur Indice.</translation>
    </message>
    <message>
        <source>Hardly: winning often proves nothing. The card “My mistake” shows the weak spot, where a losing move had the highest score. Turning dials can mend that, and can open new ways.</source>
        <translation>Sans doute pas&#xa0;: gagner souvent ne prouve rien. La carte «&#xa0;Mon erreur&#xa0;» montre le point faible&#xa0;: un coup perdant avait la meilleure note. Tourner les cadrans peut le corriger, et en créer d&apos;autres.</translation>
    </message>
    <message>
        <source>Read the table together.</source>
        <translation>Lire le tableau ensemble.</translation>
    </message>
    <message>
        <source>Misunderstandings to listen for</source>
        <translation>Idées fausses à repérer</translation>
    </message>
</context>
<context>
    <name>Position</name>
    <message>
        <source>%1 is no sign for a square: write W, B, # for a rock and . for an empty square, with / between the rows</source>
        <translation>%1 ne désigne pas une case&#xa0;: écris W (blanc), B (noir), # pour un rocher et . pour une case vide, avec / entre les rangées</translation>
    </message>
    <message>
        <source>the rows are uneven: row 1 has %1 squares, and row %2 has %3</source>
        <translation>les rangées sont inégales&#xa0;: la rangée 1 a %1 cases, et la rangée %2 en a %3</translation>
    </message>
    <message>
        <source>the board is %1 wide and %2 tall, but a side has 2 to 5 squares</source>
        <translation>le plateau fait %1 de large et %2 de haut, mais un côté a de 2 à 5 cases</translation>
    </message>
</context>
<context>
    <name>Program</name>
    <message>
        <source>The same seed gives the same draws.</source>
        <translation>La même graine donne les mêmes tirages.</translation>
    </message>
    <message>
        <source>Write the kit for real matchboxes as a PDF, without a window.</source>
        <translation>Écrit en PDF le kit pour de vraies boîtes d&apos;allumettes, sans fenêtre.</translation>
    </message>
    <message>
        <source>The kit&apos;s paper.</source>
        <translation>Le papier du kit.</translation>
    </message>
    <message>
        <source>The size of the kit&apos;s labels in millimetres; 50x34 if not given.</source>
        <translation>La taille des étiquettes du kit en millimètres&#xa0;; 50x34 par défaut.</translation>
    </message>
    <message>
        <source>%1 is neither a4 nor letter</source>
        <translation>%1 n&apos;est ni a4 ni letter</translation>
    </message>
    <message>
        <source>%1 is not a size from 30x20 to 100x70</source>
        <translation>%1 n&apos;est pas une taille de 30x20 à 100x70</translation>
    </message>
    <message>
        <source>--export-kit names the PDF to write, and must not overwrite a brain</source>
        <translation>--export-kit désigne le PDF à écrire, et ne doit pas écraser un cerveau</translation>
    </message>
    <message>
        <source>Play Hexapawn against 24 matchboxes, and watch them learn.

Usage:
%1

Options:
%2</source>
        <translation>Joue à Hexapawn contre 24 boîtes d&apos;allumettes, et regarde-les apprendre.

Utilisation&#xa0;:
%1

Options&#xa0;:
%2</translation>
    </message>
    <message>
        <source>Do not start the guided first game.</source>
        <translation>Ne lance pas la première partie guidée.</translation>
    </message>
    <message>
        <source>Fill the screen with a machine that visitors cannot leave or harm.</source>
        <translation>Remplit l&apos;écran avec une machine que les visiteurs ne peuvent ni quitter ni abîmer.</translation>
    </message>
    <message>
        <source>How long the exhibit waits for a visitor; 90 if not given.</source>
        <translation>Combien de temps l&apos;exposition attend un visiteur&#xa0;; 90 par défaut.</translation>
    </message>
    <message>
        <source>give --exhibit or --export-kit, not both</source>
        <translation>indique --exhibit ou --export-kit, pas les deux</translation>
    </message>
    <message>
        <source>Let the exhibit play sounds; it is muted otherwise.</source>
        <translation>Active les sons de l&apos;exposition&#xa0;; sinon, elle est muette.</translation>
    </message>
    <message>
        <source>The games that the exhibit&apos;s visitors may pick, with commas; all if not given.</source>
        <translation>Les jeux proposés aux visiteurs de l&apos;exposition, séparés par des virgules&#xa0;; tous par défaut.</translation>
    </message>
    <message>
        <source>A kit in pure black and white, for a photocopier.</source>
        <translation>Un kit en noir et blanc pur, pour la photocopieuse.</translation>
    </message>
    <message>
        <source>A kit with flat cards only, which needs no matchboxes and no glue.</source>
        <translation>Un kit de fiches seules, sans boîtes d&apos;allumettes ni colle.</translation>
    </message>
    <message>
        <source>A kit without the teacher&apos;s key.</source>
        <translation>Un kit sans le corrigé.</translation>
    </message>
    <message>
        <source>--%1 needs --%2</source>
        <translation>--%1 nécessite --%2</translation>
    </message>
    <message>
        <source>
The exhibit&apos;s new machine:
%1</source>
        <translation>
La nouvelle machine de l&apos;exposition&#xa0;:
%1</translation>
    </message>
    <message>
        <source>this machine has dials, so there are no matchboxes to print</source>
        <translation>cette machine a des cadrans&#xa0;: il n&apos;y a pas de boîtes à imprimer</translation>
    </message>
</context>
<context>
    <name>Prompts</name>
    <message>
        <source>Cause: %1</source>
        <translation>Cause&#xa0;: %1</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Tous les fichiers</translation>
    </message>
    <message>
        <source>“%1” could not be saved. If there was such a file, it is unchanged.</source>
        <translation>Impossible d&apos;enregistrer «&#xa0;%1&#xa0;». Si ce fichier existait, il n&apos;a pas changé.</translation>
    </message>
    <message>
        <source>“%1” exists already. Do you want to replace it?</source>
        <translation>«&#xa0;%1&#xa0;» existe déjà. Veux-tu le remplacer&#xa0;?</translation>
    </message>
    <message>
        <source>Hexapawn brains</source>
        <translation>Cerveaux Hexapawn</translation>
    </message>
    <message>
        <source>“%1” could not be opened. Nothing has changed.</source>
        <translation>Impossible d&apos;ouvrir «&#xa0;%1&#xa0;». Rien n&apos;a changé.</translation>
    </message>
    <message>
        <source>Hexapawn duels</source>
        <translation>Duels Hexapawn</translation>
    </message>
    <message>
        <source>Hexapawn classes</source>
        <translation>Classes Hexapawn</translation>
    </message>
    <message>
        <source>Brains, duels, classes and written games</source>
        <translation>Cerveaux, duels, classes et parties notées</translation>
    </message>
</context>
<context>
    <name>Question</name>
    <message>
        <source>Which teacher teaches fastest?</source>
        <translation>Avec quel professeur apprend-on le plus vite&#xa0;?</translation>
    </message>
    <message>
        <source>Punishment or reward: which is faster?</source>
        <translation>Punir ou récompenser&#xa0;: qu&apos;est-ce qui va le plus vite&#xa0;?</translation>
    </message>
    <message>
        <source>Which number of boxes learns fastest?</source>
        <translation>Avec combien de boîtes apprend-on le plus vite&#xa0;?</translation>
    </message>
    <message>
        <source>Which game is learned fastest?</source>
        <translation>Quel jeu s&apos;apprend le plus vite&#xa0;?</translation>
    </message>
    <message>
        <source>Which machine runs out of beads?</source>
        <translation>Quelle machine tombe à court de perles&#xa0;?</translation>
    </message>
    <message>
        <source>%1 boxes</source>
        <translation>%1 boîtes</translation>
    </message>
    <message>
        <source>As Donald Michie&apos;s MENACE began.</source>
        <translation>Comme au départ de MENACE, de Donald Michie.</translation>
    </message>
    <message>
        <source>As a new machine begins here.</source>
        <translation>Comme au départ d&apos;une machine neuve ici.</translation>
    </message>
    <message>
        <source>%1 beads for each first move</source>
        <translation>%1 perles pour chaque premier coup</translation>
    </message>
    <message>
        <source>Your own experiment</source>
        <translation>Ta propre expérience</translation>
    </message>
</context>
<context>
    <name>RemarkCaptions</name>
    <message>
        <source>Try the white arrow!</source>
        <translation>Essaie la flèche blanche&#xa0;!</translation>
    </message>
    <message>
        <source>No win is left, but you can draw.</source>
        <translation>Plus de victoire, mais match nul possible.</translation>
    </message>
    <message>
        <source>Hint: %1</source>
        <translation>Indice&#xa0;: %1</translation>
    </message>
    <message>
        <source>You need luck too: a bead decides.</source>
        <translation>Croise les doigts&#xa0;: une perle décide.</translation>
    </message>
    <message>
        <source>If you keep following the hints, your chance of winning is %1.</source>
        <translation>En suivant les indices, tu as %1 de chances de gagner.</translation>
    </message>
    <message>
        <source>No hint can help</source>
        <translation>Aucun indice ne t&apos;aidera</translation>
    </message>
    <message>
        <source>No win is left at all.</source>
        <translation>Il ne reste aucune victoire.</translation>
    </message>
    <message>
        <source>No win is left in this game</source>
        <translation>Plus de victoire dans cette partie</translation>
    </message>
    <message>
        <source>Try a new one!</source>
        <translation>Rejoue une partie&#xa0;!</translation>
    </message>
    <message>
        <source>Hands-on mode</source>
        <translation>Mode manuel</translation>
    </message>
    <message>
        <source>Move, then find and shake the box yourself.</source>
        <translation>Joue, puis trouve et secoue la boîte toi-même.</translation>
    </message>
    <message>
        <source>Space does the next chore for you.</source>
        <translation>Espace fait l&apos;étape suivante pour toi.</translation>
    </message>
    <message>
        <source>That bead has gone</source>
        <translation>Cette perle est partie</translation>
    </message>
    <message>
        <source>Take it out of the real box too.</source>
        <translation>Retire-la aussi de la vraie boîte.</translation>
    </message>
    <message>
        <source>Not that one</source>
        <translation>Pas celle-là</translation>
    </message>
    <message>
        <source>Go in order: box %1 is next.</source>
        <translation>Dans l&apos;ordre&#xa0;: d&apos;abord la boîte %1.</translation>
    </message>
    <message>
        <source>A box keeps its only bead. Go back.</source>
        <translation>Une boîte garde sa seule perle. Reviens avant.</translation>
    </message>
    <message>
        <source>Games imported</source>
        <translation>Parties importées</translation>
    </message>
    <message>
        <source>Training is done</source>
        <translation>Entraînement terminé</translation>
    </message>
    <message>
        <source>Training stopped</source>
        <translation>Entraînement arrêté</translation>
    </message>
    <message>
        <source>With hints you are sure to beat me.</source>
        <translation>Suis les indices, et tu me battras.</translation>
    </message>
    <message>
        <source>Now I have no name.</source>
        <translation>Je n&apos;ai plus de nom.</translation>
    </message>
    <message>
        <source>Hello, I am %1!</source>
        <translation>Bonjour, je suis %1&#xa0;!</translation>
    </message>
    <message>
        <source>I drew no bead from that box.</source>
        <translation>Je n&apos;ai rien tiré de cette boîte.</translation>
    </message>
    <message>
        <source>I didn&apos;t draw that bead.</source>
        <translation>Je n&apos;ai pas tiré cette perle.</translation>
    </message>
    <message>
        <source>I still had a choice after that move.</source>
        <translation>Après ce coup, j&apos;avais encore le choix.</translation>
    </message>
    <message>
        <source>I won %1 and lost %2.</source>
        <translation>J&apos;en ai gagné %1 et perdu %2.</translation>
    </message>
    <message>
        <source>I won %1, drew %2 and lost %3.</source>
        <translation>Victoires&#xa0;: %1, nuls&#xa0;: %2, défaites&#xa0;: %3.</translation>
    </message>
    <message>
        <source>Now I am unbeatable!</source>
        <translation>Maintenant, je suis imbattable&#xa0;!</translation>
    </message>
    <message>
        <source>Since game %1, no way to beat me is left.</source>
        <translation>Depuis la partie %1, on ne peut plus me battre.</translation>
    </message>
    <message>
        <source>I can never become unbeatable.</source>
        <translation>Je ne serai jamais imbattable.</translation>
    </message>
    <message>
        <source>I am unbeatable already.</source>
        <translation>Je suis déjà imbattable.</translation>
    </message>
    <message>
        <source>I only beat careless players!</source>
        <translation>Je bats seulement les étourdis&#xa0;!</translation>
    </message>
    <message>
        <source>An expert still wins %1 of 100.</source>
        <translation>Un expert gagne encore %1 sur 100.</translation>
    </message>
    <message>
        <source>You need luck too: my scores can tie.</source>
        <translation>À notes égales, il faut de la chance.</translation>
    </message>
    <message>
        <source>Learning is paused, so I learn nothing.</source>
        <translation>Apprentissage en pause&#xa0;: je n&apos;apprends rien.</translation>
    </message>
    <message>
        <source>100,000 games! I may never be unbeatable.</source>
        <translation>100&#xa0;000 parties&#xa0;! Je ne serai peut-être jamais imbattable.</translation>
    </message>
</context>
<context>
    <name>RuleWords</name>
    <message>
        <source>Keep the last bead</source>
        <translation>Garder la dernière perle</translation>
    </message>
    <message>
        <source>Resign when empty</source>
        <translation>Abandonner si vide</translation>
    </message>
    <message>
        <source>Reward and punish</source>
        <translation>Récompenser et punir</translation>
    </message>
    <message>
        <source>A loss costs the last bead drawn, but no box is ever emptied.</source>
        <translation>Une défaite coûte la dernière perle tirée, mais aucune boîte n&apos;est jamais vidée.</translation>
    </message>
    <message>
        <source>Gardner&apos;s rule: a loss costs the last bead drawn, and an empty box gives up.</source>
        <translation>La règle de Gardner&#xa0;: une défaite coûte la dernière perle tirée, et une boîte vide abandonne.</translation>
    </message>
    <message>
        <source>Every box used gains beads for a win and loses beads for a loss.</source>
        <translation>Chaque boîte utilisée gagne des perles après une victoire et en perd après une défaite.</translation>
    </message>
    <message>
        <source>After the game, put the counters back. In every box used, add %1 of the kind drawn if the machine won, or take away %2 if it lost. An empty box resigns.</source>
        <translation>Après la partie, remets les jetons. Dans chaque boîte utilisée, ajoutes-en %1 de la sorte tirée si la machine a gagné, ou retires-en %2 si elle a perdu. Devant une boîte vide, elle abandonne.</translation>
    </message>
    <message>
        <source>If the machine loses, take away the counter of its last move, and put all others back. If it ever opens an empty box, it resigns, which is a loss.</source>
        <translation>Si la machine perd, retire le jeton de son dernier coup et remets tous les autres. Si elle ouvre une boîte vide, elle abandonne&#xa0;: c&apos;est une défaite.</translation>
    </message>
    <message>
        <source>If the machine loses, take away the counter of its last move. If that is the only counter of its box, leave it and go back to the move before. Put all other counters back.</source>
        <translation>Si la machine perd, retire le jeton de son dernier coup. Si c&apos;est le seul de sa boîte, laisse-le et remonte au coup d&apos;avant. Remets tous les autres jetons.</translation>
    </message>
    <message>
        <source>After a draw, add %1.</source>
        <translation>Après un match nul, ajoutes-en %1.</translation>
    </message>
    <message>
        <source>If the machine loses, cross out the bead of its last move. If it ever needs a card with no bead left, it resigns, which is a loss.</source>
        <translation>Si la machine perd, barre la perle de son dernier coup. S&apos;il lui faut une fiche sans perle, elle abandonne&#xa0;: c&apos;est une défaite.</translation>
    </message>
    <message>
        <source>If the machine loses, cross out the bead of its last move. If that is the only bead left on its card, leave it and go back to the move before.</source>
        <translation>Si la machine perd, barre la perle de son dernier coup. Si c&apos;est la dernière de sa fiche, laisse-la et remonte au coup d&apos;avant.</translation>
    </message>
    <message>
        <source>Each dial belongs to a clue. A move&apos;s score is the sum of its clues&apos; dials, and the machine plays the highest score.</source>
        <translation>Chaque cadran correspond à un critère. La note d&apos;un coup est la somme des cadrans de ses critères, et la machine joue le coup le mieux noté.</translation>
    </message>
    <message>
        <source>After a loss, the clues of the winner&apos;s moves go up by 1, and those of the machine&apos;s own moves go down by 1. A clue that all moves on offer had does not count.</source>
        <translation>Après une défaite, les critères des coups du gagnant montent de 1, et ceux des coups de la machine baissent de 1. Un critère commun à tous les coups possibles ne compte pas.</translation>
    </message>
</context>
<context>
    <name>SceneCaptions</name>
    <message>
        <source>Try the white arrow!</source>
        <translation>Essaie la flèche blanche&#xa0;!</translation>
    </message>
    <message>
        <source>Follow the white arrow to win!</source>
        <translation>Suis la flèche blanche pour gagner&#xa0;!</translation>
    </message>
    <message>
        <source>Hint: %1</source>
        <translation>Indice&#xa0;: %1</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>Tu gagnes&#xa0;!</translation>
    </message>
    <message>
        <source>Before game %1</source>
        <translation>Avant la partie %1</translation>
    </message>
    <message>
        <source>Your move.</source>
        <translation>À toi.</translation>
    </message>
    <message>
        <source>Crossed out: %1. Better: %2.</source>
        <translation>Barrés&#xa0;: %1. Mieux&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Only one move is left.</source>
        <translation>Il reste un seul coup.</translation>
    </message>
    <message>
        <source>Which one looks just like the board?</source>
        <translation>Laquelle est exactement comme le plateau&#xa0;?</translation>
    </message>
    <message>
        <source>Shake box %1</source>
        <translation>Secoue la boîte %1</translation>
    </message>
    <message>
        <source>Click it, or the bead that really came out.</source>
        <translation>Clique dessus, ou sur la perle vraiment tirée.</translation>
    </message>
    <message>
        <source>A number key picks that bead of the box.</source>
        <translation>Au clavier, un chiffre choisit la perle.</translation>
    </message>
    <message>
        <source>Which bead is to blame? Click it.</source>
        <translation>Quelle perle est fautive&#xa0;? Clique dessus.</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>Match nul</translation>
    </message>
    <message>
        <source>No more games</source>
        <translation>Plus de parties</translation>
    </message>
    <message>
        <source>100,000 is the limit. Reset the brain.</source>
        <translation>100&#xa0;000, c&apos;est la limite. Efface le cerveau.</translation>
    </message>
    <message>
        <source>Perfect play beats its side.</source>
        <translation>Un jeu parfait bat son camp.</translation>
    </message>
    <message>
        <source>It has thrown away a winning bead that it needs.</source>
        <translation>Elle a jeté une perle gagnante qu&apos;il lui faut.</translation>
    </message>
    <message>
        <source>This rule takes no bead away.</source>
        <translation>Cette règle ne retire aucune perle.</translation>
    </message>
    <message>
        <source>Oops, another bead!</source>
        <translation>Oups, autre perle&#xa0;!</translation>
    </message>
    <message>
        <source>I learn nothing when I win. Shake again?</source>
        <translation>Gagner ne m&apos;apprend rien. On secoue encore&#xa0;?</translation>
    </message>
    <message>
        <source>Help me find my box!</source>
        <translation>Aide-moi à trouver ma boîte&#xa0;!</translation>
    </message>
    <message>
        <source>Which one looks like this?</source>
        <translation>Laquelle ressemble à ça&#xa0;?</translation>
    </message>
    <message>
        <source>Space finds the box for you.</source>
        <translation>Espace trouve la boîte pour toi.</translation>
    </message>
    <message>
        <source>A bead came out!</source>
        <translation>Une perle est sortie&#xa0;!</translation>
    </message>
    <message>
        <source>That bead made me lose. Click it!</source>
        <translation>Cette perle m&apos;a fait perdre. Clique dessus&#xa0;!</translation>
    </message>
    <message>
        <source>All my beads lost. Click the first one.</source>
        <translation>Mes perles ont perdu. Clique sur la première.</translation>
    </message>
    <message>
        <source>I will draw those beads less often.</source>
        <translation>Je tirerai ces perles moins souvent.</translation>
    </message>
    <message>
        <source>Keep teaching me!</source>
        <translation>Apprends-moi encore&#xa0;!</translation>
    </message>
    <message>
        <source>I can&apos;t make that mistake again.</source>
        <translation>Je ne ferai plus cette erreur.</translation>
    </message>
    <message>
        <source>Every win cuts down flags!</source>
        <translation>Chaque victoire décroche des fanions&#xa0;!</translation>
    </message>
    <message>
        <source>I am practising!</source>
        <translation>Je m&apos;entraîne&#xa0;!</translation>
    </message>
    <message>
        <source>A computer plays in your place.</source>
        <translation>Un ordinateur joue à ta place.</translation>
    </message>
    <message>
        <source>My boxes are as they were then.</source>
        <translation>Mes boîtes sont comme à ce moment-là.</translation>
    </message>
    <message>
        <source>Follow the white arrow!</source>
        <translation>Suis la flèche blanche&#xa0;!</translation>
    </message>
    <message>
        <source>It leads to your flag.</source>
        <translation>Elle mène à ton fanion.</translation>
    </message>
    <message>
        <source>No flag lies this way.</source>
        <translation>Pas de fanion par ici.</translation>
    </message>
    <message>
        <source>Play on, or start again.</source>
        <translation>Continue ou recommence.</translation>
    </message>
    <message>
        <source>I can&apos;t lose any more. Try me!</source>
        <translation>Je ne peux plus perdre. Essaie&#xa0;!</translation>
    </message>
    <message>
        <source>You can still beat me.</source>
        <translation>Tu peux encore me battre.</translation>
    </message>
    <message>
        <source>Shall we hunt a flag?</source>
        <translation>On chasse un fanion&#xa0;?</translation>
    </message>
    <message>
        <source>The crossed-out first moves can&apos;t beat me now.</source>
        <translation>Les premiers coups barrés ne me battent plus.</translation>
    </message>
    <message>
        <source>I need no box.</source>
        <translation>Pas besoin de boîte.</translation>
    </message>
    <message>
        <source>I can&apos;t think. I let a bead choose!</source>
        <translation>Je ne pense pas. Une perle choisit&#xa0;!</translation>
    </message>
    <message>
        <source>Find my box!</source>
        <translation>Trouve ma boîte&#xa0;!</translation>
    </message>
    <message>
        <source>Reward me!</source>
        <translation>Récompense-moi&#xa0;!</translation>
    </message>
    <message>
        <source>Click each bead that I drew, first to last.</source>
        <translation>Clique sur mes perles tirées, dans l&apos;ordre.</translation>
    </message>
    <message>
        <source>I win!</source>
        <translation>Je gagne&#xa0;!</translation>
    </message>
    <message>
        <source>I lose!</source>
        <translation>J&apos;ai perdu&#xa0;!</translation>
    </message>
    <message>
        <source>Hooray, your first win!</source>
        <translation>Bravo, ta première victoire&#xa0;!</translation>
    </message>
    <message>
        <source>Now I am unbeatable!</source>
        <translation>Maintenant, je suis imbattable&#xa0;!</translation>
    </message>
    <message>
        <source>You taught me. Thank you!</source>
        <translation>C&apos;est grâce à toi. Merci&#xa0;!</translation>
    </message>
    <message>
        <source>Just luck! Shall we hunt a flag?</source>
        <translation>Quelle chance&#xa0;! On chasse un fanion&#xa0;?</translation>
    </message>
    <message>
        <source>Shall we hunt a flag together?</source>
        <translation>On chasse un fanion ensemble&#xa0;?</translation>
    </message>
    <message>
        <source>A gamble: I may miss my own win.</source>
        <translation>Un pari&#xa0;: je peux rater ma victoire.</translation>
    </message>
    <message>
        <source>My first boxes are empty. Reset my brain.</source>
        <translation>Mes premières boîtes sont vides. Efface mon cerveau.</translation>
    </message>
    <message>
        <source>The bead for your flag: %1.</source>
        <translation>La perle pour ton fanion&#xa0;: %1.</translation>
    </message>
    <message>
        <source>To win:</source>
        <translation>Pour gagner&#xa0;:</translation>
    </message>
    <message>
        <source>That bead made me lose. Touch it!</source>
        <translation>Cette perle m&apos;a fait perdre. Touche-la&#xa0;!</translation>
    </message>
    <message>
        <source>All my beads lost. Touch the first one.</source>
        <translation>Toutes mes perles ont perdu. Touche la première.</translation>
    </message>
    <message>
        <source>No win is left, but you can draw.</source>
        <translation>Plus de victoire, mais match nul possible.</translation>
    </message>
    <message>
        <source>My dials are as they were then.</source>
        <translation>Voici mes cadrans à ce moment-là.</translation>
    </message>
</context>
<context>
    <name>SeriesNames</name>
    <message>
        <source>Michie&apos;s numbers</source>
        <translation>Les nombres de Michie</translation>
    </message>
</context>
<context>
    <name>Sheet</name>
    <message>
        <source>a win for the player</source>
        <translation>une victoire du joueur</translation>
    </message>
    <message>
        <source>a draw</source>
        <translation>un match nul</translation>
    </message>
    <message>
        <source>a win for the machine</source>
        <translation>une victoire de la machine</translation>
    </message>
    <message>
        <source>the result is given as %1, but the moves end in %2.</source>
        <translation>le résultat indiqué est %1, mais les coups mènent à %2.</translation>
    </message>
    <message>
        <source>there are more than %L1 games and headings; the limit is 100,000 games</source>
        <translation>il y a plus de %L1 parties et titres&#xa0;; la limite est de 100&#xa0;000 parties</translation>
    </message>
    <message>
        <source># makes this game a comment; take the # away to learn it.</source>
        <translation># fait de cette partie un commentaire&#xa0;; enlève le # pour qu&apos;elle soit apprise.</translation>
    </message>
    <message>
        <source>%1 (columns not read: %2)</source>
        <translation>%1 (colonnes non lues&#xa0;: %2)</translation>
    </message>
    <message>
        <source>The winner is no side, so it is not checked.</source>
        <translation>Le gagnant n&apos;est pas un camp, donc il n&apos;est pas vérifié.</translation>
    </message>
    <message>
        <source>A number, square or side beside the moves is not read; check the game.</source>
        <translation>Un nombre, une case ou un camp à côté des coups n&apos;est pas lu&#xa0;; vérifie la partie.</translation>
    </message>
</context>
<context>
    <name>SideNames</name>
    <message>
        <source>name the side before every move, or only before the first.</source>
        <translation>indique le camp avant chaque coup, ou seulement avant le premier.</translation>
    </message>
    <message>
        <source>turn %1 is given to %2, but it is the other side&apos;s turn.</source>
        <translation>le tour %1 est attribué à %2, mais c&apos;est à l&apos;autre camp de jouer.</translation>
    </message>
    <message>
        <source>%1 starts here, but in this machine&apos;s games %2 starts.</source>
        <translation>ici, le camp %1 commence, mais dans les parties de cette machine, c&apos;est le camp %2.</translation>
    </message>
    <message>
        <source>the machine starts here, but this machine moves second.</source>
        <translation>ici, la machine commence, mais cette machine joue en second.</translation>
    </message>
    <message>
        <source>the player starts here, but this machine moves first.</source>
        <translation>ici, le joueur commence, mais cette machine joue en premier.</translation>
    </message>
</context>
<context>
    <name>StoryPictures</name>
    <message>
        <source>You win</source>
        <translation>Tu gagnes</translation>
    </message>
    <message>
        <source>That bead goes</source>
        <translation>Cette perle part</translation>
    </message>
    <message>
        <source>Boxes shrink</source>
        <translation>Les boîtes rétrécissent</translation>
    </message>
    <message>
        <source>It picks a bead</source>
        <translation>Elle tire une perle</translation>
    </message>
    <message>
        <source>If you win, its beads go</source>
        <translation>Si tu gagnes, ses perles partent</translation>
    </message>
    <message>
        <source>If it wins, it gets more</source>
        <translation>Si elle gagne, elle en reçoit</translation>
    </message>
    <message>
        <source>Dials score each move</source>
        <translation>Les cadrans notent les coups</translation>
    </message>
    <message>
        <source>Its dials turn</source>
        <translation>Ses cadrans tournent</translation>
    </message>
</context>
<context>
    <name>StrictJson</name>
    <message>
        <source>line %1, column %2</source>
        <translation>ligne %1, colonne %2</translation>
    </message>
    <message>
        <source>%1 stands twice</source>
        <translation>%1 figure deux fois</translation>
    </message>
    <message>
        <source>the file is cut short</source>
        <translation>le fichier est tronqué</translation>
    </message>
    <message>
        <source>this is not valid JSON (%1)</source>
        <translation>ce n&apos;est pas du JSON valide (%1)</translation>
    </message>
    <message>
        <source>this entry is missing</source>
        <translation>cette entrée manque</translation>
    </message>
    <message>
        <source>%1 is not %2</source>
        <translation>%1 n&apos;est pas %2</translation>
    </message>
    <message>
        <source>an object in braces</source>
        <translation>un objet entre accolades</translation>
    </message>
    <message>
        <source>a list in brackets</source>
        <translation>une liste entre crochets</translation>
    </message>
    <message>
        <source>a text in quotes</source>
        <translation>un texte entre guillemets</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>un nombre entier de %1 à %2</translation>
    </message>
    <message>
        <source>the brackets are nested more than %1 deep</source>
        <translation>les crochets et accolades sont imbriqués sur plus de %1 niveaux</translation>
    </message>
    <message>
        <source>the file has more than %L1 entries, which no brain needs; the limit is 100,000 games</source>
        <translation>le fichier a plus de %L1 entrées, ce qu&apos;aucun cerveau ne demande&#xa0;; la limite est de 100&#xa0;000 parties</translation>
    </message>
</context>
<context>
    <name>StudyCharts</name>
    <message>
        <source>Wins against random play, after %1</source>
        <translation>Victoires contre le hasard, après %1</translation>
    </message>
</context>
<context>
    <name>TeachersKey</name>
    <message>
        <source>The teacher&apos;s key</source>
        <translation>Le corrigé</translation>
    </message>
    <message numerus="yes">
        <source>The %Ln losing bead(s)</source>
        <translation>
            <numerusform>%Ln perle perdante</numerusform>
            <numerusform>Les %Ln perles perdantes</numerusform>
        </translation>
    </message>
    <message>
        <source>After these, a perfect player wins. They should grow rare.</source>
        <translation>Après elles, un joueur parfait gagne. Elles devraient devenir rares.</translation>
    </message>
    <message>
        <source>After these, a perfect player wins. A group that has taken out any other bead has made a slip.</source>
        <translation>Après elles, un joueur parfait gagne. Un groupe qui a retiré une autre perle s&apos;est trompé.</translation>
    </message>
    <message>
        <source>This machine is never finished: perfect play beats its side.</source>
        <translation>Cette machine n&apos;est jamais terminée&#xa0;: un jeu parfait bat son camp.</translation>
    </message>
    <message>
        <source>The finished machine: %1 boxes with %2</source>
        <translation>La machine terminée&#xa0;: %1 boîtes avec %2</translation>
    </message>
    <message>
        <source>It is unbeatable when these boxes hold just these beads. No game reaches the other boxes then, so their beads do not matter.</source>
        <translation>Elle est imbattable quand ces boîtes contiennent juste ces perles. Aucune partie ne mène alors aux autres boîtes.</translation>
    </message>
</context>
<context>
    <name>Text</name>
    <message>
        <source>the file holds more than 16 MiB of text, which is the limit</source>
        <translation>le fichier contient plus de 16&#xa0;Mio de texte, ce qui est la limite</translation>
    </message>
    <message>
        <source>this is another kind of file: it does not hold plain text</source>
        <translation>c&apos;est un autre type de fichier&#xa0;: il ne contient pas de texte brut</translation>
    </message>
    <message>
        <source>this is a spreadsheet&apos;s own kind of file. Copy its cells and paste them, or save it as CSV UTF-8</source>
        <translation>c&apos;est un fichier propre à un tableur. Copie ses cellules et colle-les, ou enregistre-le en CSV UTF-8</translation>
    </message>
</context>
<context>
    <name>TooManyBoxes</name>
    <message>
        <source>%1 boxes become %2, and those for chess would bury the planets.</source>
        <translation>On passe de %1 boîtes à %2, et celles des échecs engloutiraient les planètes.</translation>
    </message>
    <message>
        <source>Chess is an estimate: its boxes would make a ball %1 times as wide as the orbit of Neptune.</source>
        <translation>Pour les échecs, c&apos;est une estimation&#xa0;: les boîtes formeraient une boule %1 fois plus large que l&apos;orbite de Neptune.</translation>
    </message>
    <message>
        <source>Chess</source>
        <translation>Échecs</translation>
    </message>
    <message>
        <source>a number with %1 digits</source>
        <translation>un nombre à %1 chiffres</translation>
    </message>
    <message>
        <source>%1 boxes</source>
        <translation>%1 boîtes</translation>
    </message>
</context>
<context>
    <name>UnitPages</name>
    <message>
        <source>Plan</source>
        <translation>Déroulé</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>Repères</translation>
    </message>
    <message>
        <source>Worksheet, about age 8</source>
        <translation>Fiche d&apos;activité, vers 8 ans</translation>
    </message>
    <message>
        <source>Worksheet, about age 13</source>
        <translation>Fiche d&apos;activité, vers 13 ans</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Corrigé</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>Nom&#xa0;:</translation>
    </message>
    <message>
        <source>plan</source>
        <extracomment>Parts of files&apos; names.</extracomment>
        <translation>deroule</translation>
    </message>
    <message>
        <source>background</source>
        <translation>reperes</translation>
    </message>
    <message>
        <source>worksheet-8</source>
        <translation>fiche-8</translation>
    </message>
    <message>
        <source>worksheet-13</source>
        <translation>fiche-13</translation>
    </message>
    <message>
        <source>exit-questions</source>
        <translation>bilan</translation>
    </message>
    <message>
        <source>key</source>
        <translation>corrige</translation>
    </message>
    <message>
        <source>lesson-%1-%2</source>
        <translation>lecon-%1-%2</translation>
    </message>
    <message>
        <source>Under Game &gt; Lessons about AI, one click sets the program up for each step.</source>
        <translation>Dans Jeu &gt; Leçons sur l&apos;IA, un clic prépare le programme pour chaque étape.</translation>
    </message>
    <message>
        <source>In class</source>
        <translation>En classe</translation>
    </message>
    <message>
        <source>On the screen: %1</source>
        <translation>À l&apos;écran&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>WallPainter</name>
    <message>
        <source>never used</source>
        <translation>jamais utilisée</translation>
    </message>
    <message>
        <source>still guessing</source>
        <translation>hésite encore</translation>
    </message>
    <message>
        <source>leaning to one move</source>
        <translation>penche pour un coup</translation>
    </message>
    <message>
        <source>fairly sure</source>
        <translation>assez sûre</translation>
    </message>
    <message>
        <source>sure of its move</source>
        <translation>sûre de son coup</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>vide</translation>
    </message>
    <message>
        <source>My %1 matchboxes turn green as they learn.</source>
        <translation>Mes %1 boîtes deviennent vertes en apprenant.</translation>
    </message>
</context>
<context>
    <name>WorkingCopy</name>
    <message>
        <source>Your work from last time could not be opened: %1
The file is set aside, unchanged, as %2</source>
        <translation>Impossible d&apos;ouvrir ton travail de la dernière fois&#xa0;: %1
Le fichier est mis de côté, tel quel, sous le nom %2</translation>
    </message>
    <message>
        <source>Your work from last time could not be opened: %1
File &gt; Recover has the file, unchanged.</source>
        <translation>Impossible d&apos;ouvrir ton travail de la dernière fois&#xa0;: %1
Le fichier est dans Fichier &gt; Récupérer, tel quel.</translation>
    </message>
</context>
<context>
    <name>Worksheets</name>
    <message>
        <source>Predict</source>
        <translation>Prévois</translation>
    </message>
    <message>
        <source>Try</source>
        <translation>Essaie</translation>
    </message>
    <message>
        <source>Explain</source>
        <translation>Explique</translation>
    </message>
    <message>
        <source>The machine (Black) lost this game. Cross out the bead that must go from its box.</source>
        <translation>La machine (les Noirs) a perdu cette partie. Barre la perle à retirer de sa boîte.</translation>
    </message>
    <message>
        <source>Out of box %1 goes %2.</source>
        <translation>La boîte %1 perd %2.</translation>
    </message>
    <message>
        <source>Play five games against a new machine. After each, write who won and how many flags are left.</source>
        <translation>Joue cinq parties contre une machine neuve. Note chaque fois qui a gagné et combien il reste de fanions.</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Partie</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>Gagnant</translation>
    </message>
    <message>
        <source>Flags left</source>
        <translation>Fanions restants</translation>
    </message>
    <message>
        <source>A new machine has %1 flags. The number falls only after a game that the pupil wins.</source>
        <translation>Une machine neuve a %1 fanions. Ce nombre ne baisse qu&apos;après une victoire de l&apos;élève.</translation>
    </message>
    <message>
        <source>A new machine shakes this box. Circle every arrow that it might play.</source>
        <translation>Une machine neuve secoue cette boîte. Entoure toutes les flèches qu&apos;elle peut jouer.</translation>
    </message>
    <message>
        <source>All %1 arrows. A new machine knows nothing, and each bead is equally likely.</source>
        <translation>Les %1 flèches. Une machine neuve ne sait rien, et toutes les perles ont la même chance.</translation>
    </message>
    <message>
        <source>Finish the sentence: The machine gets better because …</source>
        <translation>Termine la phrase&#xa0;: La machine progresse parce que…</translation>
    </message>
    <message>
        <source>… a bead that made it lose is taken away, so it cannot make that move again.</source>
        <translation>… la perle qui l&apos;a fait perdre est retirée&#xa0;: elle ne peut plus jouer ce coup.</translation>
    </message>
    <message>
        <source>Against perfect play, %1 beads of this box lose. What is the chance that the machine picks one of them? And after one of them has gone?</source>
        <translation>Contre un joueur parfait, %1 perles de cette boîte perdent. Quelle est la probabilité que la machine en tire une&#xa0;? Et après le retrait de l&apos;une d&apos;elles&#xa0;?</translation>
    </message>
    <message>
        <source>%1 in %2, and then %3 in %4.</source>
        <translation>%1 sur %2, puis %3 sur %4.</translation>
    </message>
    <message>
        <source>A new machine has %1 beads. About how many must go before nobody can beat it?</source>
        <translation>Une machine neuve a %1 perles. Combien environ faut-il en retirer pour qu&apos;elle soit imbattable&#xa0;?</translation>
    </message>
    <message>
        <source>About %1, the mean of %2 machines that a coach taught.</source>
        <translation>Environ %1&#xa0;: c&apos;est la moyenne de %2 machines formées par un entraîneur.</translation>
    </message>
    <message>
        <source>Who teaches the machine faster, a strong player or a weak one? Why?</source>
        <translation>Avec qui la machine apprend-elle le plus vite&#xa0;: un joueur fort ou faible&#xa0;? Pourquoi&#xa0;?</translation>
    </message>
    <message>
        <source>A strong one, since only losses teach. Half of all machines are unbeatable after %1 against the coach, and after %2 against random play.</source>
        <translation>Un joueur fort, car elle n&apos;apprend qu&apos;en perdant. La moitié des machines sont imbattables après %1 contre l&apos;entraîneur, et après %2 contre le hasard.</translation>
    </message>
    <message>
        <source>An unbeatable machine can still have losing beads in some boxes. How can that be?</source>
        <translation>Une machine imbattable peut garder des perles perdantes dans certaines boîtes. Comment est-ce possible&#xa0;?</translation>
    </message>
    <message>
        <source>No game reaches those boxes any more, because the beads that led there have gone.</source>
        <translation>Plus aucune partie n&apos;atteint ces boîtes, car les perles qui y menaient sont retirées.</translation>
    </message>
    <message>
        <source>The boxes of a machine on the side that can win: %1.</source>
        <translation>Boîtes d&apos;une machine dans le camp qui peut gagner&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Which game needs the fewest boxes, and which the most? Number them from 1 to 4.</source>
        <translation>Quel jeu demande le moins de boîtes, et lequel le plus&#xa0;? Numérote-les de 1 à 4.</translation>
    </message>
    <message>
        <source>Invent a game on the screen. Draw its pawns and rocks here, and fill in the table.</source>
        <translation>Invente un jeu à l&apos;écran. Dessine ici ses pions et ses rochers, et remplis le tableau.</translation>
    </message>
    <message>
        <source>Name of my game</source>
        <translation>Nom de mon jeu</translation>
    </message>
    <message>
        <source>Boxes</source>
        <translation>Boîtes</translation>
    </message>
    <message>
        <source>Who can always win?</source>
        <translation>Qui peut toujours gagner&#xa0;?</translation>
    </message>
    <message>
        <source>The page gives the boxes and the winner of each game.</source>
        <translation>La page indique les boîtes et le gagnant de chaque jeu.</translation>
    </message>
    <message>
        <source>What made your heap of boxes grow? What made it shrink?</source>
        <translation>Qu&apos;est-ce qui a fait grandir ton tas de boîtes&#xa0;? Qu&apos;est-ce qui l&apos;a fait diminuer&#xa0;?</translation>
    </message>
    <message>
        <source>More squares, pawns or ways to move make more positions. Rocks and fewer pawns usually make fewer.</source>
        <translation>Plus de cases, de pions ou de déplacements donnent plus de positions. Avec des rochers ou moins de pions, il y en a souvent moins.</translation>
    </message>
    <message>
        <source>Game A needs %1 boxes. Guess the others, and then check on the screen.</source>
        <translation>Le jeu A demande %1 boîtes. Devine pour les autres, puis vérifie à l&apos;écran.</translation>
    </message>
    <message>
        <source>Invent a game by changing one thing at a time. Guess before you look.</source>
        <translation>Invente un jeu en changeant une chose à la fois. Devine avant de regarder.</translation>
    </message>
    <message>
        <source>What I changed</source>
        <translation>Ce que j&apos;ai changé</translation>
    </message>
    <message>
        <source>My guess</source>
        <translation>Ma prévision</translation>
    </message>
    <message>
        <source>Why does one more row or column add so many boxes?</source>
        <translation>Pourquoi une rangée ou une colonne de plus ajoute-t-elle tant de boîtes&#xa0;?</translation>
    </message>
    <message>
        <source>Each new place for a pawn combines with the places of all the others, so positions multiply.</source>
        <translation>Chaque nouvelle place d&apos;un pion se combine avec celles de tous les autres&#xa0;: les positions se multiplient.</translation>
    </message>
    <message>
        <source>Nobody knows how to play your new game well. Why can the machine learn it all the same?</source>
        <translation>Personne ne sait bien jouer à ton nouveau jeu. Pourquoi la machine peut-elle quand même l&apos;apprendre&#xa0;?</translation>
    </message>
    <message>
        <source>It needs only the legal moves, and to be told when it has lost.</source>
        <translation>Il lui suffit de connaître les coups permis et de savoir quand elle a perdu.</translation>
    </message>
    <message>
        <source>Score: ______</source>
        <translation>Note du coup&#xa0;: ____</translation>
    </message>
    <message>
        <source>Add up the dials for each of Black&apos;s moves. Circle the move that the machine plays.</source>
        <translation>Additionne les cadrans pour chaque coup des Noirs. Entoure le coup que joue la machine.</translation>
    </message>
    <message>
        <source>From left to right: %1. The machine plays the move with %2.</source>
        <translation>De gauche à droite&#xa0;: %1. La machine joue le coup noté %2.</translation>
    </message>
    <message>
        <source>Start with all dials at 0. Turn one up to +1, write how many ways are left to beat the robot, and turn it back. Which dial helps most?</source>
        <translation>Mets tous les cadrans à 0. Monte un cadran à +1, écris combien il reste de façons de battre le robot, puis remets-le à 0. Quel cadran aide le plus&#xa0;?</translation>
    </message>
    <message>
        <source>Ways left, of %1: %2. The smallest number helps most.</source>
        <translation>Façons restantes, sur %1&#xa0;: %2. Le cadran au plus petit nombre aide le plus.</translation>
    </message>
    <message>
        <source>Ways left on 3×3: __________   On 4×4: __________</source>
        <translation>Façons restantes en 3×3&#xa0;: __________   En 4×4&#xa0;: __________</translation>
    </message>
    <message>
        <source>Start with all dials at 0. Set them so that few ways are left to beat the robot, and write your numbers. Then click 4×4 under the dials, where you play Black.</source>
        <translation>Mets tous les cadrans à 0. Règle-les pour laisser peu de façons de battre le robot, et écris tes nombres. Puis clique sur 4×4 sous les cadrans&#xa0;: tu y joues les Noirs.</translation>
    </message>
    <message>
        <source>For example %1, and the rest at 0. Ways left: %2 on 3×3, and %3 on 4×4, where new dials have %4. Good, but not perfect.</source>
        <translation>Par exemple&#xa0;: %1, et le reste à 0. Façons restantes&#xa0;: %2 en 3×3 et %3 en 4×4, contre %4 avec des cadrans neufs. Bon, mais pas parfait.</translation>
    </message>
    <message>
        <source>Which robot would you build for a big game: boxes or dials? Why?</source>
        <translation>Quel robot construirais-tu pour un grand jeu&#xa0;: à boîtes ou à cadrans&#xa0;? Pourquoi&#xa0;?</translation>
    </message>
    <message>
        <source>Dials. A big game has too many positions for boxes, and dials also work in new positions.</source>
        <translation>À cadrans. Un grand jeu a trop de positions pour des boîtes, et les cadrans marchent aussi dans des positions nouvelles.</translation>
    </message>
    <message>
        <source>The dials store no position. Why can they play well on a board that they never saw?</source>
        <translation>Les cadrans ne stockent aucune position. Pourquoi peuvent-ils bien jouer sur un plateau jamais vu&#xa0;?</translation>
    </message>
    <message>
        <source>The same clues come up on every board, so what was learned about a clue carries over.</source>
        <translation>Les mêmes critères reviennent sur tous les plateaux&#xa0;: ce qui a été appris sur un critère reste utile.</translation>
    </message>
    <message>
        <source>Name one way in which a chatbot is like the dials, and one way in which it is not.</source>
        <translation>Cite une ressemblance et une différence entre un chatbot et les cadrans.</translation>
    </message>
    <message>
        <source>Like: it keeps numbers, generalises, and can be wrong. Unlike: it has billions of them, found its own clues, and was trained before you use it.</source>
        <translation>Ressemblance&#xa0;: il garde des nombres, généralise et peut se tromper. Différence&#xa0;: il en a des milliards, a trouvé seul ses critères et a été entraîné à l&apos;avance.</translation>
    </message>
</context>
<context>
    <name>WrittenGame</name>
    <message>
        <source>the machine cannot play %1, because that bead is gone from box %2.</source>
        <translation>la machine ne peut pas jouer %1, car cette perle n&apos;est plus dans la boîte %2.</translation>
    </message>
    <message>
        <source>the machine cannot resign, because box %1 is not empty.</source>
        <translation>la machine ne peut pas abandonner, car la boîte %1 n&apos;est pas vide.</translation>
    </message>
    <message>
        <source>the game is unfinished: turn %1 is missing.</source>
        <translation>la partie n&apos;est pas finie&#xa0;: il manque le tour %1.</translation>
    </message>
    <message>
        <source>the machine cannot resign, because its last move needs no box.</source>
        <translation>la machine ne peut pas abandonner, car son dernier coup se joue sans boîte.</translation>
    </message>
    <message>
        <source>the machine cannot play %1, because its dials give another move a higher score.</source>
        <translation>la machine ne peut pas jouer %1, car ses cadrans notent mieux un autre coup.</translation>
    </message>
    <message>
        <source>a machine with dials never resigns.</source>
        <translation>une machine à cadrans n&apos;abandonne jamais.</translation>
    </message>
</context>
<context>
    <name>hexapawn::ActionStates</name>
    <message>
        <source>Reset &amp;both brains</source>
        <translation>&amp;Effacer les deux cerveaux</translation>
    </message>
    <message>
        <source>Reset &amp;brain</source>
        <translation>&amp;Effacer le cerveau</translation>
    </message>
    <message>
        <source>&amp;New class</source>
        <translation>&amp;Nouvelle classe</translation>
    </message>
    <message>
        <source>Show the b&amp;oxes</source>
        <translation>Voir les b&amp;oîtes</translation>
    </message>
    <message>
        <source>Show the ma&amp;p</source>
        <translation>Voir la &amp;carte</translation>
    </message>
    <message>
        <source>Boxes</source>
        <translation>Boîtes</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Carte</translation>
    </message>
    <message>
        <source>Sh&amp;ow the dials</source>
        <translation>V&amp;oir les cadrans</translation>
    </message>
    <message>
        <source>Dials</source>
        <translation>Cadrans</translation>
    </message>
    <message>
        <source>&amp;Dials as PNG…</source>
        <translation>Ca&amp;drans en PNG…</translation>
    </message>
    <message>
        <source>&amp;Boxes as PNG…</source>
        <translation>&amp;Boîtes en PNG…</translation>
    </message>
</context>
<context>
    <name>hexapawn::AutoSave</name>
    <message>
        <source>Your games are not being kept in %1, because %2. Use File &gt; Save to keep them elsewhere.</source>
        <translation>Tes parties ne sont pas gardées dans %1&#xa0;: %2. Utilise Fichier &gt; Enregistrer pour les garder ailleurs.</translation>
    </message>
    <message>
        <source>The duel is not being kept in %1, because %2. Save the duel to keep it elsewhere.</source>
        <translation>Le duel n&apos;est pas gardé dans %1&#xa0;: %2. Enregistre-le pour le garder ailleurs.</translation>
    </message>
    <message>
        <source>The class is not being kept in %1, because %2. Save the class to keep it elsewhere.</source>
        <translation>La classe n&apos;est pas gardée dans %1&#xa0;: %2. Enregistre-la pour la garder ailleurs.</translation>
    </message>
</context>
<context>
    <name>hexapawn::Banner</name>
    <message>
        <source>Teach a machine made of matchboxes</source>
        <translation>Entraîne une machine faite de boîtes</translation>
    </message>
    <message>
        <source>How to win: %1</source>
        <translation>Pour gagner&#xa0;: %1</translation>
    </message>
    <message>
        <source>You just taught me something!</source>
        <translation>Tu m&apos;as appris quelque chose&#xa0;!</translation>
    </message>
    <message>
        <source>Teach a machine made of dials</source>
        <translation>Entraîne une machine à cadrans</translation>
    </message>
    <message>
        <source>A few dials serve all positions, as in Arthur Samuel&apos;s draughts program of 1959.</source>
        <translation>Quelques cadrans servent à toutes les positions, comme dans le programme de dames d&apos;Arthur Samuel, en 1959.</translation>
    </message>
</context>
<context>
    <name>hexapawn::Bar</name>
    <message>
        <source>More</source>
        <translation>Plus</translation>
    </message>
</context>
<context>
    <name>hexapawn::BoardView</name>
    <message>
        <source>Board</source>
        <translation>Plateau</translation>
    </message>
    <message>
        <source>Unbeatable!</source>
        <translation>Imbattable&#xa0;!</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>Tu gagnes&#xa0;!</translation>
    </message>
</context>
<context>
    <name>hexapawn::BoxInspector</name>
    <message>
        <source>Mark winning and losing beads</source>
        <translation>Marquer les perles gagnantes et perdantes</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Show its twin</source>
        <translation>Voir sa jumelle</translation>
    </message>
    <message>
        <source>%1, %2: %3</source>
        <translation>%1, %2&#xa0;: %3</translation>
    </message>
    <message>
        <source>Show that game</source>
        <translation>Voir la partie</translation>
    </message>
    <message>
        <source>Inside box %1</source>
        <translation>Dans la boîte %1</translation>
    </message>
    <message>
        <source>It never needs this box now: the beads that led here are gone.</source>
        <translation>Cette boîte ne lui sert plus&#xa0;: les perles qui menaient ici sont parties.</translation>
    </message>
</context>
<context>
    <name>hexapawn::BoxPanel</name>
    <message>
        <source>All boxes</source>
        <translation>Toutes les boîtes</translation>
    </message>
</context>
<context>
    <name>hexapawn::BoxShelf</name>
    <message>
        <source>Matchboxes</source>
        <translation>Boîtes d&apos;allumettes</translation>
    </message>
    <message>
        <source>Box %1, turn %2, %3</source>
        <translation>Boîte %1, tour %2, %3</translation>
    </message>
    <message>
        <source>taken away</source>
        <translation>retirée</translation>
    </message>
    <message>
        <source>Drawn in this game.</source>
        <translation>Tirée dans cette partie.</translation>
    </message>
    <message>
        <source>No box has been used yet.</source>
        <translation>Aucune boîte n&apos;a encore servi.</translation>
    </message>
    <message>
        <source>No box has changed yet.</source>
        <translation>Aucune boîte n&apos;a encore changé.</translation>
    </message>
    <message>
        <source>shut</source>
        <translation>fermée</translation>
    </message>
    <message>
        <source>In this game</source>
        <translation>Dans cette partie</translation>
    </message>
</context>
<context>
    <name>hexapawn::BuntingView</name>
    <message>
        <source>Game %1, learning paused</source>
        <translation>Partie %1, sans apprendre</translation>
    </message>
    <message>
        <source>Game %1</source>
        <translation>Partie %1</translation>
    </message>
    <message>
        <source>Hunt flag %1</source>
        <translation>Chasser le fanion %1</translation>
    </message>
    <message>
        <source>Learning paused</source>
        <translation>Sans apprendre</translation>
    </message>
</context>
<context>
    <name>hexapawn::CarryBar</name>
    <message>
        <source>Carry my dials to:</source>
        <translation>Essayer sur&#xa0;:</translation>
    </message>
</context>
<context>
    <name>hexapawn::CensusCard</name>
    <message>
        <source>%1 is stuck from the start.</source>
        <translation>%1&#xa0;: aucun coup possible au départ.</translation>
    </message>
    <message>
        <source>It is over at once: %1 never gets a move.</source>
        <translation>C&apos;est fini tout de suite&#xa0;: le camp «&#xa0;%1&#xa0;» ne joue jamais.</translation>
    </message>
    <message>
        <source>Both sides can win.</source>
        <translation>Les deux camps peuvent gagner.</translation>
    </message>
    <message>
        <source>Nobody can ever win.</source>
        <translation>Personne ne peut jamais gagner.</translation>
    </message>
    <message>
        <source>%1 can never win.</source>
        <translation>%1&#xa0;: aucune victoire possible.</translation>
    </message>
    <message>
        <source>A game lasts %1 turns.</source>
        <translation>Une partie dure %1 tours.</translation>
    </message>
    <message>
        <source>A game lasts %1 to %2 turns.</source>
        <translation>Une partie dure de %1 à %2 tours.</translation>
    </message>
    <message>
        <source>It can be over at once, in one move.</source>
        <translation>Elle peut finir tout de suite, en un coup.</translation>
    </message>
    <message>
        <source>Nobody is stuck at the start.</source>
        <translation>Personne n&apos;est coincé au départ.</translation>
    </message>
    <message>
        <source>Not a game yet</source>
        <translation>Pas encore un jeu</translation>
    </message>
    <message>
        <source>Too many matchboxes!</source>
        <translation>Trop de boîtes&#xa0;!</translation>
    </message>
    <message>
        <source>Too large for matchboxes!</source>
        <translation>Trop grand pour des boîtes&#xa0;!</translation>
    </message>
    <message>
        <source>1 matchbox</source>
        <translation>1 boîte</translation>
    </message>
    <message>
        <source>%1 matchboxes</source>
        <translation>%1 boîtes</translation>
    </message>
</context>
<context>
    <name>hexapawn::ChallengeStrip</name>
    <message>
        <source>It took</source>
        <translation>Il a fallu</translation>
    </message>
    <message>
        <source>Your best: %1</source>
        <translation>Ton record&#xa0;: %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln defeat(s)</source>
        <translation>
            <numerusform>%Ln défaite</numerusform>
            <numerusform>%Ln défaites</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>hexapawn::ClassCells</name>
    <message>
        <source>still there</source>
        <translation>encore là</translation>
    </message>
    <message>
        <source>not needed</source>
        <translation>inutile</translation>
    </message>
    <message>
        <source>passed over</source>
        <translation>écartée</translation>
    </message>
    <message>
        <source>as %1,
game %2</source>
        <translation>comme %1,
partie %2</translation>
    </message>
    <message>
        <source>machine
won</source>
        <translation>machine
gagne</translation>
    </message>
    <message>
        <source>drawn</source>
        <translation>nul</translation>
    </message>
</context>
<context>
    <name>hexapawn::ClassChart</name>
    <message>
        <source>Each group teaches matchboxes of its own. Add their games to see who got furthest, and how far they get together.</source>
        <translation>Chaque groupe entraîne ses propres boîtes. Ajoute leurs parties pour voir qui est allé le plus loin, et jusqu&apos;où ils vont ensemble.</translation>
    </message>
    <message>
        <source>you could win</source>
        <translation>tes chances</translation>
    </message>
    <message>
        <source>together</source>
        <translation>ensemble</translation>
    </message>
    <message>
        <source>games of each group</source>
        <translation>parties par groupe</translation>
    </message>
    <message>
        <source>ways to beat it</source>
        <translation>façons de la battre</translation>
    </message>
</context>
<context>
    <name>hexapawn::ClassModel</name>
    <message>
        <source>Open</source>
        <translation>Ouvrir</translation>
    </message>
    <message>
        <source>%1, lost in game %2</source>
        <translation>%1, perle perdue à la partie %2</translation>
    </message>
    <message>
        <source>Its machine</source>
        <translation>Sa machine</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Parties</translation>
    </message>
    <message>
        <source>Players&apos; wins</source>
        <translation>Victoires du groupe</translation>
    </message>
    <message>
        <source>Beads taken</source>
        <translation>Perles retirées</translation>
    </message>
    <message>
        <source>Ways left</source>
        <translation>Façons restantes</translation>
    </message>
    <message>
        <source>%1, still there: the pool has not lost with this bead</source>
        <translation>%1, encore là&#xa0;: la machine commune n&apos;a pas perdu avec cette perle</translation>
    </message>
    <message>
        <source>%1, not needed: the pool never opens this box now</source>
        <translation>%1, inutile&#xa0;: la machine commune n&apos;ouvre plus cette boîte</translation>
    </message>
    <message>
        <source>The players won.</source>
        <translation>Les joueurs ont gagné.</translation>
    </message>
    <message>
        <source>A draw.</source>
        <translation>Match nul.</translation>
    </message>
    <message>
        <source>The machine won.</source>
        <translation>La machine a gagné.</translation>
    </message>
    <message>
        <source>Out of box %1 went %2.</source>
        <translation>La boîte %1 a perdu %2.</translation>
    </message>
    <message>
        <source>Passed over in the pool: %1 had left box %2 already, in game %3 of %4.</source>
        <translation>Écartée par la machine commune&#xa0;: %1 avait déjà quitté la boîte %2, à la partie %3 de %4.</translation>
    </message>
    <message>
        <source>Passed over in the pool, whose box was not empty.</source>
        <translation>Écartée par la machine commune, dont la boîte n&apos;était pas vide.</translation>
    </message>
    <message>
        <source>Game %1</source>
        <translation>Partie %1</translation>
    </message>
    <message>
        <source>Passed over in the pool, whose dials would have played another move.</source>
        <translation>Écartée de la machine commune, dont les cadrans auraient joué un autre coup.</translation>
    </message>
    <message>
        <source>Losses learned from</source>
        <translation>Défaites utiles</translation>
    </message>
</context>
<context>
    <name>hexapawn::ClassPage</name>
    <message>
        <source>Add files…</source>
        <translation>Ajouter des fichiers…</translation>
    </message>
    <message>
        <source>Add my machine…</source>
        <translation>Ajouter ma machine…</translation>
    </message>
    <message>
        <source>Pool</source>
        <translation>Réunir</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Renommer…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>Paste links…</source>
        <translation>Coller des liens…</translation>
    </message>
    <message>
        <source>Enter games…</source>
        <translation>Saisir des parties…</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Détails</translation>
    </message>
    <message>
        <source>Classes…</source>
        <translation>Classes…</translation>
    </message>
    <message>
        <source>By box</source>
        <translation>Par boîte</translation>
    </message>
    <message>
        <source>By game</source>
        <translation>Par partie</translation>
    </message>
    <message>
        <source>Correct games…</source>
        <translation>Corriger des parties…</translation>
    </message>
    <message numerus="yes">
        <source>The pool passed over %Ln game(s).</source>
        <translation>
            <numerusform>La machine commune a écarté %Ln partie.</numerusform>
            <numerusform>La machine commune a écarté %Ln parties.</numerusform>
        </translation>
    </message>
    <message>
        <source>By dial</source>
        <translation>Par cadran</translation>
    </message>
</context>
<context>
    <name>hexapawn::ClassTable</name>
    <message>
        <source>Groups, with their beads or their games</source>
        <translation>Les groupes, avec leurs perles ou leurs parties</translation>
    </message>
    <message>
        <source>Enter opens a box or a game. In the first columns, Enter lets you play against the group&apos;s machine.</source>
        <translation>Entrée ouvre une boîte ou une partie. Dans les premières colonnes, Entrée te fait jouer contre la machine du groupe.</translation>
    </message>
</context>
<context>
    <name>hexapawn::ClassesDialog</name>
    <message>
        <source>A class without a name</source>
        <translation>Une classe sans nom</translation>
    </message>
    <message>
        <source>d MMMM yyyy</source>
        <translation>d MMMM yyyy</translation>
    </message>
    <message>
        <source>&amp;Show this class</source>
        <translation>&amp;Voir cette classe</translation>
    </message>
    <message>
        <source>De&amp;lete</source>
        <translation>&amp;Supprimer</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>Classes</translation>
    </message>
    <message>
        <source>Such as 6b</source>
        <translation>Par exemple CM2</translation>
    </message>
    <message>
        <source>Your other classes</source>
        <translation>Tes autres classes</translation>
    </message>
    <message>
        <source>New &amp;class</source>
        <translation>Nouvelle &amp;classe</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>&amp;Name of this class:</source>
        <translation>&amp;Nom de cette classe&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Date:</source>
        <translation>&amp;Date&#xa0;:</translation>
    </message>
    <message numerus="yes">
        <source>%Ln group(s)</source>
        <translation>
            <numerusform>%Ln groupe</numerusform>
            <numerusform>%Ln groupes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>hexapawn::Curtain</name>
    <message>
        <source>Are you still there?</source>
        <translation>Tu es encore là&#xa0;?</translation>
    </message>
    <message>
        <source>Touch to play! Can you beat the matchboxes?</source>
        <translation>Touche pour jouer&#xa0;! Peux-tu battre les boîtes&#xa0;?</translation>
    </message>
    <message>
        <source>Touch the screen to go on.</source>
        <translation>Touche l&apos;écran pour continuer.</translation>
    </message>
    <message>
        <source>Touch to play! Can you beat the dials?</source>
        <translation>Touche pour jouer&#xa0;! Peux-tu battre les cadrans&#xa0;?</translation>
    </message>
</context>
<context>
    <name>hexapawn::CurveStrip</name>
    <message>
        <source>Learning curve</source>
        <translation>Courbe d&apos;apprentissage</translation>
    </message>
    <message>
        <source>Click or drag to look back at any game.</source>
        <translation>Clique ou fais glisser pour revoir une partie.</translation>
    </message>
    <message>
        <source>The more beads a move has, the more often it is drawn.</source>
        <translation>Plus un coup a de perles, plus il est tiré souvent.</translation>
    </message>
    <message>
        <source>Each box shows a position, and holds a bead for every move. The machine shakes out a bead to choose its move. When you win, it loses a bead, and with it a bad move.</source>
        <translation>Chaque boîte montre une position et contient une perle par coup. La machine tire une perle pour choisir son coup. Quand tu gagnes, elle perd une perle, et donc un mauvais coup.</translation>
    </message>
    <message>
        <source>Working out the learning curve…</source>
        <translation>Calcul de la courbe d&apos;apprentissage…</translation>
    </message>
</context>
<context>
    <name>hexapawn::DateField</name>
    <message>
        <source>Day</source>
        <translation>Jour</translation>
    </message>
    <message>
        <source>Year</source>
        <translation>Année</translation>
    </message>
    <message>
        <source>Month</source>
        <translation>Mois</translation>
    </message>
</context>
<context>
    <name>hexapawn::DialPanel</name>
    <message>
        <source>Plus and minus turn a dial.</source>
        <translation>Plus et moins font tourner un cadran.</translation>
    </message>
    <message>
        <source>Turn down: %1</source>
        <translation>Baisser&#xa0;: %1</translation>
    </message>
    <message>
        <source>Turn up: %1</source>
        <translation>Monter&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>hexapawn::Document</name>
    <message>
        <source>the file holds something else, and no copy of that can be kept, because %1. Choose another name.</source>
        <translation>le fichier contient autre chose, dont aucune copie ne peut être gardée (%1). Choisis un autre nom.</translation>
    </message>
    <message>
        <source>games would be lost. %1</source>
        <translation>des parties seraient perdues. %1</translation>
    </message>
</context>
<context>
    <name>hexapawn::DownloadDialog</name>
    <message>
        <source>Kind of file</source>
        <translation>Type de fichier</translation>
    </message>
    <message>
        <source>The file goes to your browser&apos;s downloads.</source>
        <translation>Le fichier ira dans les téléchargements de ton navigateur.</translation>
    </message>
    <message>
        <source>&amp;Download</source>
        <translation>&amp;Télécharger</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Nom&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Kind:</source>
        <translation>T&amp;ype&#xa0;:</translation>
    </message>
</context>
<context>
    <name>hexapawn::DuelArea</name>
    <message>
        <source>Number of games</source>
        <translation>Nombre de parties</translation>
    </message>
    <message>
        <source>games</source>
        <translation>parties</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Regarder</translation>
    </message>
    <message>
        <source>Result at once</source>
        <translation>Résultat direct</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Ouvrir…</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Enregistrer…</translation>
    </message>
    <message>
        <source>Play against it</source>
        <translation>Jouer contre elle</translation>
    </message>
    <message>
        <source>Nobody can beat it.</source>
        <translation>Personne ne peut la battre.</translation>
    </message>
    <message>
        <source>A person can still beat it.</source>
        <translation>Un humain peut encore la battre.</translation>
    </message>
</context>
<context>
    <name>hexapawn::DuelChart</name>
    <message numerus="yes">
        <source>%Ln win(s)</source>
        <translation>
            <numerusform>%Ln victoire</numerusform>
            <numerusform>%Ln victoires</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, %2 drawn</source>
        <translation>%1, nuls&#xa0;: %2</translation>
    </message>
</context>
<context>
    <name>hexapawn::EmptyingWarning</name>
    <message>
        <source>&amp;Keep the last bead instead</source>
        <translation>Garder plutôt la &amp;dernière perle</translation>
    </message>
    <message>
        <source>So strong an opponent can empty the first box. Then the machine can play no more.</source>
        <translation>Un adversaire aussi fort peut vider la première boîte. La machine ne peut alors plus jouer.</translation>
    </message>
    <message>
        <source>A new machine that keeps each box&apos;s last bead never runs empty.</source>
        <translation>Une machine neuve qui garde la dernière perle de chaque boîte ne se vide jamais.</translation>
    </message>
    <message numerus="yes">
        <source>The coach makes that machine unbeatable in about %Ln game(s).</source>
        <translation>
            <numerusform>L&apos;entraîneur la rend imbattable en %Ln partie environ.</numerusform>
            <numerusform>L&apos;entraîneur la rend imbattable en %Ln parties environ.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This opponent emptied the first box in %1 of %2 trial runs, after about %Ln game(s). Then the machine can play no more.</source>
        <translation>
            <numerusform>Cet adversaire a vidé la première boîte %1 fois sur %2 essais, après %Ln partie environ. La machine ne peut alors plus jouer.</numerusform>
            <numerusform>Cet adversaire a vidé la première boîte %1 fois sur %2 essais, après %Ln parties environ. La machine ne peut alors plus jouer.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>hexapawn::EntryBoard</name>
    <message>
        <source>Take &amp;back</source>
        <translation>&amp;Reprendre</translation>
    </message>
    <message>
        <source>The machine &amp;resigns</source>
        <translation>Elle a&amp;bandonne</translation>
    </message>
    <message>
        <source>Only move: %1</source>
        <translation>Seul coup&#xa0;: %1</translation>
    </message>
    <message>
        <source>Only move</source>
        <translation>Seul coup</translation>
    </message>
    <message>
        <source>%1 to move.</source>
        <translation>Camp qui joue&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Click where each move ends, for both sides.</source>
        <translation>Clique là où finit chaque coup, pour les deux camps.</translation>
    </message>
</context>
<context>
    <name>hexapawn::EntryList</name>
    <message>
        <source>Lines %1 to %2</source>
        <translation>Lignes %1 à %2</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>Ligne %1</translation>
    </message>
    <message>
        <source>skipped</source>
        <translation>ignorée</translation>
    </message>
    <message>
        <source>the player wins</source>
        <translation>le joueur gagne</translation>
    </message>
    <message>
        <source>a draw</source>
        <translation>match nul</translation>
    </message>
    <message>
        <source>the machine wins</source>
        <translation>la machine gagne</translation>
    </message>
    <message>
        <source>Out of box %1 goes %2.</source>
        <translation>La boîte %1 perd %2.</translation>
    </message>
    <message>
        <source>What becomes of each line</source>
        <translation>Ce que devient chaque ligne</translation>
    </message>
    <message>
        <source>starts a group</source>
        <translation>commence un groupe</translation>
    </message>
    <message>
        <source>game left out</source>
        <translation>partie exclue</translation>
    </message>
</context>
<context>
    <name>hexapawn::ExampleShelf</name>
    <message>
        <source>Yours. %1</source>
        <translation>Ton jeu. %1</translation>
    </message>
</context>
<context>
    <name>hexapawn::ExhibitDialog</name>
    <message>
        <source>Start the exhibit</source>
        <translation>Lancer l&apos;exposition</translation>
    </message>
    <message>
        <source>A new machine: %1</source>
        <translation>Une machine neuve&#xa0;: %1</translation>
    </message>
    <message>
        <source>My machine, with %1</source>
        <translation>Ma machine, avec %1</translation>
    </message>
    <message>
        <source>Each &amp;visitor gets:</source>
        <translation>Pour chaque &amp;visiteur&#xa0;:</translation>
    </message>
    <message>
        <source>Games to pick from:</source>
        <translation>Jeux au choix&#xa0;:</translation>
    </message>
    <message>
        <source>Seconds without a touch</source>
        <translation>Secondes sans toucher l&apos;écran</translation>
    </message>
    <message>
        <source>seconds</source>
        <translation>secondes</translation>
    </message>
    <message>
        <source>&amp;Waits for a touch:</source>
        <translation>&amp;Délai d&apos;attente&#xa0;:</translation>
    </message>
    <message>
        <source>With s&amp;ound</source>
        <translation>Avec le &amp;son</translation>
    </message>
    <message>
        <source>Visitors cannot change your machine. To leave the exhibit, use the browser&apos;s Back button.</source>
        <translation>Les visiteurs ne peuvent pas modifier ta machine. Pour quitter l&apos;exposition, utilise le bouton Retour du navigateur.</translation>
    </message>
    <message>
        <source>Visitors cannot change your machine. To leave the exhibit, press %1.</source>
        <translation>Les visiteurs ne peuvent pas modifier ta machine. Pour quitter l&apos;exposition, appuie sur %1.</translation>
    </message>
    <message>
        <source>&amp;Start</source>
        <translation>&amp;Lancer</translation>
    </message>
</context>
<context>
    <name>hexapawn::ExhibitWindow</name>
    <message>
        <source>Hint</source>
        <translation>Indice</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Recommencer</translation>
    </message>
    <message>
        <source>Stop practising</source>
        <translation>Arrêter</translation>
    </message>
    <message>
        <source>Let it practise</source>
        <translation>L&apos;entraîner</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
</context>
<context>
    <name>hexapawn::ExperimentCharts</name>
    <message>
        <source>Charts of the results. The table below gives the figures.</source>
        <translation>Graphiques des résultats. Le tableau ci-dessous donne les chiffres.</translation>
    </message>
    <message>
        <source>Games won, by game number (band: ± one standard deviation)</source>
        <translation>Victoires, par numéro de partie (bande&#xa0;: ± un écart type)</translation>
    </message>
    <message>
        <source>Machines, by games until unbeatable</source>
        <translation>Machines, par parties pour être imbattables</translation>
    </message>
    <message>
        <source>No machine became unbeatable.</source>
        <translation>Aucune machine n&apos;est devenue imbattable.</translation>
    </message>
    <message>
        <source>Games won, and (thin) won or drawn, by game number</source>
        <translation>Victoires et (trait fin) avec les nuls, par partie</translation>
    </message>
    <message>
        <source>Machines, by games until out of beads</source>
        <translation>Machines, par parties avant d&apos;être à court de perles</translation>
    </message>
    <message>
        <source>Describe up to four set-ups, and press Run.</source>
        <translation>Décris jusqu&apos;à quatre réglages, puis appuie sur Lancer.</translation>
    </message>
</context>
<context>
    <name>hexapawn::ExperimentDetails</name>
    <message>
        <source>Progress</source>
        <translation>Progression</translation>
    </message>
    <message>
        <source>Games won</source>
        <translation>Victoires</translation>
    </message>
    <message>
        <source>Games drawn</source>
        <translation>Matchs nuls</translation>
    </message>
    <message>
        <source>Mean losses</source>
        <translation>Défaites (moy.)</translation>
    </message>
    <message>
        <source>Ran out of beads</source>
        <translation>À court de perles</translation>
    </message>
    <message>
        <source>Did not become unbeatable</source>
        <translation>Pas devenues imbattables</translation>
    </message>
    <message>
        <source>Mean games, of those that did</source>
        <translation>Parties des autres (moy.)</translation>
    </message>
    <message>
        <source>10% unbeatable by game</source>
        <translation>10&#xa0;% imbattables à la partie</translation>
    </message>
    <message>
        <source>Half unbeatable by game</source>
        <translation>50&#xa0;% imbattables à la partie</translation>
    </message>
    <message>
        <source>90% unbeatable by game</source>
        <translation>90&#xa0;% imbattables à la partie</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Résultats</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>&amp;Lancer</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 sur %2</translation>
    </message>
</context>
<context>
    <name>hexapawn::ExperimentForm</name>
    <message>
        <source>Set-up %1</source>
        <translation>Réglage %1</translation>
    </message>
    <message>
        <source>Machines</source>
        <translation>Machines</translation>
    </message>
    <message>
        <source>Games each</source>
        <translation>Parties chacune</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Graine</translation>
    </message>
</context>
<context>
    <name>hexapawn::ExperimentPage</name>
    <message>
        <source>Export as CSV…</source>
        <translation>Exporter en CSV…</translation>
    </message>
    <message>
        <source>Export the results</source>
        <translation>Exporter les résultats</translation>
    </message>
    <message>
        <source>experiment</source>
        <translation>experience</translation>
    </message>
    <message>
        <source>Export as PNG…</source>
        <translation>Exporter en PNG…</translation>
    </message>
    <message>
        <source>Your own experiment</source>
        <translation>Ta propre expérience</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Questions</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Détails</translation>
    </message>
</context>
<context>
    <name>hexapawn::Export</name>
    <message>
        <source>Exporting…</source>
        <translation>Export en cours…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>CSV with commas</source>
        <translation>CSV à virgules</translation>
    </message>
    <message>
        <source>CSV with semicolons, for German spreadsheets</source>
        <translation>CSV à points-virgules, pour tableurs français ou allemands</translation>
    </message>
    <message>
        <source>CSV with semicolons and decimal points, for Swiss spreadsheets</source>
        <translation>CSV à points-virgules et point décimal, pour tableurs suisses</translation>
    </message>
    <message>
        <source>the picture could not be made</source>
        <translation>impossible de créer l&apos;image</translation>
    </message>
    <message>
        <source>Export a picture</source>
        <translation>Exporter une image</translation>
    </message>
    <message>
        <source>PNG pictures</source>
        <translation>Images PNG</translation>
    </message>
</context>
<context>
    <name>hexapawn::GamesEditor</name>
    <message>
        <source>Written games</source>
        <translation>Parties notées</translation>
    </message>
</context>
<context>
    <name>hexapawn::ImportDialog</name>
    <message>
        <source>&amp;Open files…</source>
        <translation>Ouvrir des &amp;fichiers…</translation>
    </message>
    <message>
        <source>Plain &amp;headings name groups</source>
        <translation>Les &amp;titres nomment les groupes</translation>
    </message>
    <message>
        <source>&amp;Keep the groups apart, in the class</source>
        <translation>Groupes séparés, dans la c&amp;lasse</translation>
    </message>
    <message>
        <source>Add games to the class</source>
        <translation>Ajouter des parties à la classe</translation>
    </message>
    <message>
        <source>Import games</source>
        <translation>Importer des parties</translation>
    </message>
    <message>
        <source>Written games</source>
        <translation>Parties notées</translation>
    </message>
    <message>
        <source>&amp;Group:</source>
        <translation>&amp;Groupe&#xa0;:</translation>
    </message>
    <message>
        <source>Nothing can be learned: %1</source>
        <translation>Rien ne peut être appris&#xa0;: %1</translation>
    </message>
    <message>
        <source>&amp;Put this line back</source>
        <translation>Re&amp;mettre cette ligne</translation>
    </message>
    <message>
        <source>Leave this game o&amp;ut</source>
        <translation>E&amp;xclure cette partie</translation>
    </message>
    <message numerus="yes">
        <source>Go on &amp;without %Ln game(s) that drew a lost bead</source>
        <translation>
            <numerusform>Continuer sa&amp;ns %Ln partie à perle perdue</numerusform>
            <numerusform>Continuer sa&amp;ns %Ln parties à perle perdue</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>&amp;Learn %Ln game(s)</source>
        <translation>
            <numerusform>A&amp;pprendre %Ln partie</numerusform>
            <numerusform>A&amp;pprendre %Ln parties</numerusform>
        </translation>
    </message>
    <message>
        <source>Show the &amp;first mistake</source>
        <translation>&amp;Voir la première erreur</translation>
    </message>
    <message>
        <source>the file holds machines, not written games; open it with File &gt; Open</source>
        <translation>le fichier contient des machines, pas des parties notées&#xa0;; ouvre-le avec Fichier &gt; Ouvrir</translation>
    </message>
    <message>
        <source>Reading the games…</source>
        <translation>Lecture des parties…</translation>
    </message>
    <message>
        <source>&amp;Next group</source>
        <translation>Groupe &amp;suivant</translation>
    </message>
    <message>
        <source>&amp;Correct on the board</source>
        <translation>&amp;Corriger sur le plateau</translation>
    </message>
    <message>
        <source>The games of %1</source>
        <translation>Les parties de %1</translation>
    </message>
    <message>
        <source>Click the games on the board, type or paste them here, one a line, or drop files.</source>
        <translation>Joue les parties sur le plateau, tape-les ou colle-les ici, une par ligne, ou dépose des fichiers.</translation>
    </message>
    <message>
        <source>Finish the game on the board, or take its moves back.</source>
        <translation>Termine la partie sur le plateau, ou reprends ses coups.</translation>
    </message>
    <message>
        <source>&amp;Put this game back</source>
        <translation>Re&amp;mettre cette partie</translation>
    </message>
    <message>
        <source>Throw away what you have entered?</source>
        <translation>Jeter ce que tu as saisi&#xa0;?</translation>
    </message>
    <message numerus="yes">
        <source>Go on &amp;without %Ln game(s) that these dials would not play</source>
        <translation>
            <numerusform>Continuer sa&amp;ns %Ln partie que ces cadrans ne joueraient pas</numerusform>
            <numerusform>Continuer sa&amp;ns %Ln parties que ces cadrans ne joueraient pas</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>hexapawn::JarView</name>
    <message>
        <source>Jar, %1 taken away</source>
        <translation>Bocal, %1 en tout</translation>
    </message>
    <message>
        <source>%1 from box %2, lost in game %3</source>
        <translation>%1 de la boîte %2, perle perdue à la partie %3</translation>
    </message>
    <message>
        <source>Shows why this bead went.</source>
        <translation>Montre pourquoi cette perle est partie.</translation>
    </message>
</context>
<context>
    <name>hexapawn::KitDialog</name>
    <message>
        <source>Label width</source>
        <translation>Largeur des étiquettes</translation>
    </message>
    <message>
        <source>Label height</source>
        <translation>Hauteur des étiquettes</translation>
    </message>
    <message>
        <source>The kit for real matchboxes</source>
        <translation>Le kit pour de vraies boîtes d&apos;allumettes</translation>
    </message>
    <message>
        <source>A new machine</source>
        <translation>Une machine neuve</translation>
    </message>
    <message>
        <source>As the brain now stands</source>
        <translation>Comme le cerveau actuel</translation>
    </message>
    <message>
        <source>&amp;Beads:</source>
        <translation>&amp;Perles&#xa0;:</translation>
    </message>
    <message>
        <source>P&amp;aper:</source>
        <translation>Papie&amp;r&#xa0;:</translation>
    </message>
    <message>
        <source>Label &amp;width:</source>
        <translation>&amp;Largeur d&apos;étiquette&#xa0;:</translation>
    </message>
    <message>
        <source>Label &amp;height:</source>
        <translation>&amp;Hauteur d&apos;étiquette&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>&amp;Imprimer…</translation>
    </message>
    <message>
        <source>&amp;Export as PDF…</source>
        <translation>&amp;Exporter en PDF…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>The kit could not be printed.</source>
        <translation>Impossible d&apos;imprimer le kit.</translation>
    </message>
    <message>
        <source>Export the kit</source>
        <translation>Exporter le kit</translation>
    </message>
    <message>
        <source>PDF documents</source>
        <translation>Documents PDF</translation>
    </message>
    <message>
        <source>hexapawn-kit</source>
        <translation>kit-hexapawn</translation>
    </message>
    <message>
        <source>Waiting for the printer…</source>
        <translation>En attente de l&apos;imprimante…</translation>
    </message>
    <message>
        <source>No printer was found. You can export the kit as a PDF, and print that elsewhere.</source>
        <translation>Aucune imprimante trouvée. Tu peux exporter le kit en PDF et l&apos;imprimer ailleurs.</translation>
    </message>
    <message>
        <source>&amp;Line art, for a photocopier</source>
        <translation>Au &amp;trait, pour photocopier</translation>
    </message>
    <message>
        <source>With the teacher&apos;s &amp;key</source>
        <translation>Avec le &amp;corrigé</translation>
    </message>
    <message>
        <source>Matchboxes and flat cards</source>
        <translation>Boîtes et fiches</translation>
    </message>
    <message>
        <source>Flat cards only</source>
        <translation>Fiches seulement</translation>
    </message>
    <message>
        <source>&amp;For:</source>
        <translation>Po&amp;ur&#xa0;:</translation>
    </message>
    <message>
        <source>The machine, to build</source>
        <translation>La machine à construire</translation>
    </message>
    <message>
        <source>Pa&amp;ges:</source>
        <translation>Pa&amp;ges&#xa0;:</translation>
    </message>
    <message>
        <source>Export for e&amp;diting (ODT)…</source>
        <translation>Exporter pour &amp;modifier (ODT)…</translation>
    </message>
    <message>
        <source>Working out the figures…</source>
        <translation>Calculs en cours…</translation>
    </message>
    <message>
        <source>Export for editing</source>
        <translation>Exporter pour modifier</translation>
    </message>
    <message>
        <source>OpenDocument texts</source>
        <translation>Textes OpenDocument</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Enregistré sous %1.</translation>
    </message>
</context>
<context>
    <name>hexapawn::KitPreview</name>
    <message>
        <source>Preview</source>
        <translation>Aperçu</translation>
    </message>
</context>
<context>
    <name>hexapawn::LessonLinkDialog</name>
    <message>
        <source>A link for a lesson</source>
        <translation>Un lien pour un cours</translation>
    </message>
    <message>
        <source>Where hexapawn.html is on the web</source>
        <translation>Où se trouve hexapawn.html sur le web</translation>
    </message>
    <message>
        <source>As my machine: %1</source>
        <translation>Comme ma machine&#xa0;: %1</translation>
    </message>
    <message>
        <source>As each pupil has it</source>
        <translation>Comme chez chaque élève</translation>
    </message>
    <message>
        <source>Against the machine</source>
        <translation>Contre la machine</translation>
    </message>
    <message>
        <source>Two people</source>
        <translation>Deux joueurs</translation>
    </message>
    <message>
        <source>Machine against machine</source>
        <translation>Machine contre machine</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Classe</translation>
    </message>
    <message>
        <source>Experiments</source>
        <translation>Expériences</translation>
    </message>
    <message>
        <source>The exhibit</source>
        <translation>L&apos;exposition</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>&amp;Address:</source>
        <translation>A&amp;dresse&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Game:</source>
        <translation>&amp;Jeu&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Language:</source>
        <translation>&amp;Langue&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Page:</source>
        <translation>&amp;Page&#xa0;:</translation>
    </message>
    <message>
        <source>Type the address at which your pupils open Hexapawn.</source>
        <translation>Tape l&apos;adresse à laquelle tes élèves ouvrent Hexapawn.</translation>
    </message>
    <message>
        <source>This address is a file, so the link works only on this computer.</source>
        <translation>Cette adresse est un fichier&#xa0;: le lien ne marche que sur cet ordinateur.</translation>
    </message>
    <message>
        <source>A pupil who has a machine of this kind keeps it. Any other goes to File &gt; Recover.</source>
        <translation>Un élève qui a une machine de ce type la garde. Toute autre va dans Fichier &gt; Récupérer.</translation>
    </message>
    <message>
        <source>Invent a game</source>
        <translation>Inventer un jeu</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Leçons</translation>
    </message>
    <message>
        <source>Type the address at which your pupils open Hexapawn. Without one, they press the same “Set up” on their own device.</source>
        <translation>Saisissez l&apos;adresse où vos élèves ouvrent Hexapawn. Sans adresse, ils appuient sur le même «&#xa0;Préparer&#xa0;» sur leur appareil.</translation>
    </message>
</context>
<context>
    <name>hexapawn::LessonsPage</name>
    <message>
        <source>Find out</source>
        <translation>Découvrir</translation>
    </message>
    <message>
        <source>Back to the plan</source>
        <translation>Retour au déroulé</translation>
    </message>
</context>
<context>
    <name>hexapawn::LinkBox</name>
    <message>
        <source>Link or code</source>
        <translation>Lien ou code</translation>
    </message>
    <message>
        <source>&amp;Copied ✓</source>
        <translation>&amp;Copié ✓</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Copier</translation>
    </message>
</context>
<context>
    <name>hexapawn::MainWindow</name>
    <message>
        <source>Quit anyway</source>
        <translation>Quitter quand même</translation>
    </message>
</context>
<context>
    <name>hexapawn::MapView</name>
    <message>
        <source>Map of all games</source>
        <translation>Carte de toutes les parties</translation>
    </message>
    <message>
        <source>Up and Down follow a game, Left and Right go to other games. Enter on a flag shows that way to win.</source>
        <translation>Haut et Bas suivent une partie, Gauche et Droite passent aux autres. Entrée sur un fanion montre cette façon de gagner.</translation>
    </message>
    <message>
        <source>Cut off</source>
        <translation>Coupé</translation>
    </message>
    <message>
        <source>You win</source>
        <translation>Tu gagnes</translation>
    </message>
    <message>
        <source>The machine wins</source>
        <translation>La machine gagne</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>Match nul</translation>
    </message>
    <message>
        <source>No way to win</source>
        <translation>Aucune façon de gagner</translation>
    </message>
    <message numerus="yes">
        <source>%Ln way(s) to win</source>
        <translation>
            <numerusform>%Ln façon de gagner</numerusform>
            <numerusform>%Ln façons de gagner</numerusform>
        </translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Départ</translation>
    </message>
</context>
<context>
    <name>hexapawn::MenuBar</name>
    <message>
        <source>Menus</source>
        <translation>Menus</translation>
    </message>
</context>
<context>
    <name>hexapawn::Menus</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Fichier</translation>
    </message>
    <message>
        <source>&amp;New machine…</source>
        <translation>&amp;Nouvelle machine…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Ouvrir…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Enregistrer</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>Enregistrer &amp;sous…</translation>
    </message>
    <message>
        <source>&amp;Import games…</source>
        <translation>I&amp;mporter des parties…</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>E&amp;xporter</translation>
    </message>
    <message>
        <source>&amp;Games as CSV…</source>
        <translation>&amp;Parties en CSV…</translation>
    </message>
    <message>
        <source>boxes</source>
        <translation>boites</translation>
    </message>
    <message>
        <source>&amp;Learning curve as PNG…</source>
        <translation>Courbe d&apos;&amp;apprentissage en PNG…</translation>
    </message>
    <message>
        <source>learning-curve</source>
        <translation>courbe-apprentissage</translation>
    </message>
    <message>
        <source>&amp;Print kit…</source>
        <translation>&amp;Imprimer le kit…</translation>
    </message>
    <message>
        <source>Export &amp;kit as PDF…</source>
        <translation>Exporter le &amp;kit en PDF…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Quitter</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>É&amp;dition</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Annuler</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rétablir</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Jeu</translation>
    </message>
    <message>
        <source>&amp;New game</source>
        <translation>&amp;Nouvelle partie</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;Indice</translation>
    </message>
    <message>
        <source>&amp;Train…</source>
        <translation>&amp;Entraîner…</translation>
    </message>
    <message>
        <source>Look &amp;back</source>
        <translation>&amp;Revoir les parties</translation>
    </message>
    <message>
        <source>Hands-&amp;on mode</source>
        <translation>Mode &amp;manuel</translation>
    </message>
    <message>
        <source>Do the next &amp;chore</source>
        <translation>Faire l&apos;étape &amp;suivante</translation>
    </message>
    <message>
        <source>&amp;Pause learning</source>
        <translation>Apprentissage en &amp;pause</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Affichage</translation>
    </message>
    <message>
        <source>&amp;Speed</source>
        <translation>&amp;Vitesse</translation>
    </message>
    <message>
        <source>&amp;Boxes</source>
        <translation>&amp;Boîtes</translation>
    </message>
    <message>
        <source>&amp;All</source>
        <translation>&amp;Toutes</translation>
    </message>
    <message>
        <source>Only those that were &amp;used</source>
        <translation>Seulement celles qui ont &amp;servi</translation>
    </message>
    <message>
        <source>Only those that have &amp;changed</source>
        <translation>Seulement celles qui ont &amp;changé</translation>
    </message>
    <message>
        <source>&amp;Mark winning and losing beads</source>
        <translation>&amp;Marquer les perles gagnantes et perdantes</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Thème</translation>
    </message>
    <message>
        <source>As the &amp;system</source>
        <translation>Comme le &amp;système</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Clair</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>S&amp;ombre</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Langue</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>Pl&amp;ein écran</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Aid&amp;e</translation>
    </message>
    <message>
        <source>&amp;How to play</source>
        <translation>&amp;Comment jouer</translation>
    </message>
    <message>
        <source>&amp;About Hexapawn</source>
        <translation>À &amp;propos d&apos;Hexapawn</translation>
    </message>
    <message>
        <source>&amp;Map as PNG…</source>
        <translation>&amp;Carte en PNG…</translation>
    </message>
    <message>
        <source>map</source>
        <translation>carte</translation>
    </message>
    <message>
        <source>&amp;Guided game</source>
        <translation>Partie &amp;guidée</translation>
    </message>
    <message>
        <source>Export the games</source>
        <translation>Exporter les parties</translation>
    </message>
    <message>
        <source>games</source>
        <translation>parties</translation>
    </message>
    <message>
        <source>&amp;Against the machine</source>
        <translation>&amp;Contre la machine</translation>
    </message>
    <message>
        <source>T&amp;wo people</source>
        <translation>&amp;Deux joueurs</translation>
    </message>
    <message>
        <source>&amp;Machine against machine</source>
        <translation>M&amp;achine contre machine</translation>
    </message>
    <message>
        <source>C&amp;lass</source>
        <translation>C&amp;lasse</translation>
    </message>
    <message>
        <source>&amp;Experiments</source>
        <translation>E&amp;xpériences</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>Back to the machine</source>
        <translation>Retour à la machine</translation>
    </message>
    <message>
        <source>Na&amp;me the robot…</source>
        <translation>No&amp;mmer le robot…</translation>
    </message>
    <message>
        <source>Hunt a &amp;flag</source>
        <translation>Chasser un &amp;fanion</translation>
    </message>
    <message>
        <source>Score and &amp;curve</source>
        <translation>Score et co&amp;urbe</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>L&amp;ess motion</source>
        <translation>Moins d&apos;&amp;animations</translation>
    </message>
    <message>
        <source>Plain &amp;view, without the robot</source>
        <translation>Vue simple, sans &amp;robot</translation>
    </message>
    <message>
        <source>S&amp;ystem font</source>
        <translation>&amp;Police du système</translation>
    </message>
    <message>
        <source>S&amp;hare…</source>
        <translation>&amp;Partager…</translation>
    </message>
    <message>
        <source>&amp;Link for a lesson…</source>
        <translation>&amp;Lien pour un cours…</translation>
    </message>
    <message>
        <source>&amp;Paste a link or code…</source>
        <translation>&amp;Coller un lien ou un code…</translation>
    </message>
    <message>
        <source>Start the e&amp;xhibit…</source>
        <translation>Lancer l&apos;exp&amp;osition…</translation>
    </message>
    <message>
        <source>&amp;Invent a game</source>
        <translation>In&amp;venter un jeu</translation>
    </message>
    <message>
        <source>dials</source>
        <translation>cadrans</translation>
    </message>
    <message>
        <source>Lessons abo&amp;ut AI</source>
        <translation>Leçons s&amp;ur l&apos;IA</translation>
    </message>
    <message>
        <source>&amp;Lessons about AI</source>
        <translation>&amp;Leçons sur l&apos;IA</translation>
    </message>
</context>
<context>
    <name>hexapawn::NewMachineDialog</name>
    <message>
        <source>New machine</source>
        <translation>Nouvelle machine</translation>
    </message>
    <message>
        <source>Rewards:</source>
        <translation>Récompenses&#xa0;:</translation>
    </message>
    <message>
        <source>Bo&amp;xes:</source>
        <translation>&amp;Boîtes&#xa0;:</translation>
    </message>
    <message>
        <source>Build it</source>
        <translation>Construire</translation>
    </message>
    <message>
        <source>The &amp;machine:</source>
        <translation>La &amp;machine&#xa0;:</translation>
    </message>
    <message>
        <source>How it &amp;learns:</source>
        <translation>Sa &amp;règle&#xa0;:</translation>
    </message>
    <message>
        <source>This machine has %1 boxes. You can teach it until it cannot be beaten.</source>
        <translation>Cette machine a %1 boîtes. Tu peux l&apos;entraîner jusqu&apos;à la rendre imbattable.</translation>
    </message>
    <message>
        <source>This machine has %1 boxes. On this side it can get better, but never unbeatable.</source>
        <translation>Cette machine a %1 boîtes. Dans ce camp, elle peut progresser, mais ne sera jamais imbattable.</translation>
    </message>
    <message>
        <source>The game:</source>
        <translation>Le jeu&#xa0;:</translation>
    </message>
    <message>
        <source>Michie&apos;s &amp;numbers</source>
        <translation>&amp;Nombres de Michie</translation>
    </message>
    <message>
        <source>This machine has %1 boxes. With rewards it gets better and better, but seldom unbeatable.</source>
        <translation>Cette machine a %1 boîtes. Avec des récompenses, elle progresse sans cesse, mais devient rarement imbattable.</translation>
    </message>
    <message>
        <source>New machines</source>
        <translation>Nouvelles machines</translation>
    </message>
    <message>
        <source>Beads for each move at the start, by turn; added for a win and for a draw; taken for a loss.</source>
        <translation>Perles par coup au départ, selon le tour&#xa0;; ajoutées par victoire et par nul&#xa0;; retirées par défaite.</translation>
    </message>
    <message>
        <source>Beads for each move at the start, added for a win, and taken for a loss.</source>
        <translation>Perles par coup au départ, ajoutées par victoire et retirées par défaite.</translation>
    </message>
    <message>
        <source>Each side gets a new machine of this kind.</source>
        <translation>Chaque camp reçoit une machine neuve de ce type.</translation>
    </message>
    <message>
        <source>Restore defaults</source>
        <translation>Par défaut</translation>
    </message>
    <message>
        <source>&amp;Invent a game…</source>
        <translation>&amp;Inventer un jeu…</translation>
    </message>
    <message>
        <source>This machine has %1 dials. It gets good quickly, but may never be unbeatable.</source>
        <translation>Cette machine a %1 cadrans. Elle progresse vite, mais ne sera peut-être jamais imbattable.</translation>
    </message>
    <message>
        <source>Learns &amp;with:</source>
        <translation>Apprend a&amp;vec&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Carry my dials over</source>
        <translation>&amp;Garder mes cadrans</translation>
    </message>
</context>
<context>
    <name>hexapawn::Notice</name>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
</context>
<context>
    <name>hexapawn::OfferButtons</name>
    <message>
        <source>Play again</source>
        <translation>Rejouer</translation>
    </message>
    <message>
        <source>Do it for me</source>
        <translation>Fais-le pour moi</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Suivant</translation>
    </message>
    <message>
        <source>What next?</source>
        <translation>Et après&#xa0;?</translation>
    </message>
    <message>
        <source>Back to now</source>
        <translation>Retour au présent</translation>
    </message>
    <message>
        <source>Show me how</source>
        <translation>Guide-moi</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Montre-moi</translation>
    </message>
    <message>
        <source>Hunt a flag</source>
        <translation>Chasser un fanion</translation>
    </message>
    <message>
        <source>Next flag</source>
        <translation>Fanion suivant</translation>
    </message>
    <message>
        <source>Shake again</source>
        <translation>Secouer encore</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>Stop hunting</source>
        <translation>Finir la chasse</translation>
    </message>
    <message>
        <source>Skip the guide</source>
        <translation>Passer le guide</translation>
    </message>
</context>
<context>
    <name>hexapawn::Overview</name>
    <message>
        <source>Four things to find out</source>
        <translation>Quatre choses à découvrir</translation>
    </message>
    <message>
        <source>What is stored?</source>
        <translation>Qu&apos;est-ce qui est stocké&#xa0;?</translation>
    </message>
    <message>
        <source>Who chose the clues?</source>
        <translation>Qui a choisi les critères&#xa0;?</translation>
    </message>
    <message>
        <source>When does it learn?</source>
        <translation>Quand ce robot apprend-il&#xa0;?</translation>
    </message>
    <message>
        <source>Can it be proved right?</source>
        <translation>Peut-on prouver qu&apos;il a raison&#xa0;?</translation>
    </message>
    <message>
        <source>Beads for the moves of every position.</source>
        <translation>Des perles pour les coups de chaque position.</translation>
    </message>
    <message>
        <source>Nobody. It has none, so each position stands alone.</source>
        <translation>Personne. Il n&apos;en a pas&#xa0;: chaque position est à part.</translation>
    </message>
    <message>
        <source>While you play, from each game that it loses.</source>
        <translation>Pendant que tu joues, à chaque partie perdue.</translation>
    </message>
    <message>
        <source>Yes. Every game that is left can be checked.</source>
        <translation>Oui. On peut vérifier toutes les parties qui restent.</translation>
    </message>
    <message>
        <source>A few numbers, and no position.</source>
        <translation>Quelques nombres, et aucune position.</translation>
    </message>
    <message>
        <source>People did. It can notice nothing else.</source>
        <translation>Des humains. Le robot ne remarque rien d&apos;autre.</translation>
    </message>
    <message>
        <source>Only in tiny games. On 4×4, the check finds weak spots.</source>
        <translation>Dans les tout petits jeux seulement. En 4×4, on trouve des points faibles.</translation>
    </message>
    <message>
        <source>A chatbot</source>
        <translation>Un chatbot</translation>
    </message>
    <message>
        <source>Billions of numbers, and no list of answers. It can still repeat bits of what it read.</source>
        <translation>Des milliards de nombres, pas une liste de réponses. Il peut pourtant répéter des bouts de ce qu&apos;il a lu.</translation>
    </message>
    <message>
        <source>It found its own. People chose its texts, and rated its answers.</source>
        <translation>Il les a trouvés seul. Des humains ont choisi ses textes et noté ses réponses.</translation>
    </message>
    <message>
        <source>In training, before you use it. Chatting turns no dial, but your words may be kept for later training.</source>
        <translation>À l&apos;entraînement, avant que tu l&apos;utilises. Discuter ne tourne aucun cadran, mais tes mots peuvent être gardés pour l&apos;entraîner plus tard.</translation>
    </message>
    <message>
        <source>No, only tested. It can be wrong and sound sure.</source>
        <translation>Non, seulement le tester. Il peut se tromper d&apos;un ton assuré.</translation>
    </message>
    <message>
        <source>And today&apos;s AI?</source>
        <translation>Et l&apos;IA d&apos;aujourd&apos;hui&#xa0;?</translation>
    </message>
</context>
<context>
    <name>hexapawn::Page</name>
    <message>
        <source>Main tools</source>
        <translation>Outils principaux</translation>
    </message>
</context>
<context>
    <name>hexapawn::PageStack</name>
    <message>
        <source>Bring my machine</source>
        <translation>Amener ma machine</translation>
    </message>
    <message>
        <source>New machines…</source>
        <translation>Nouvelles machines…</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>Déroulé</translation>
    </message>
    <message>
        <source>Back to the plan</source>
        <translation>Retour au déroulé</translation>
    </message>
    <message>
        <source>I am good. Find my weak spot!</source>
        <translation>Je joue bien. Trouve mon point faible&#xa0;!</translation>
    </message>
    <message>
        <source>Hint shows the way.</source>
        <translation>Le bouton Indice te guide.</translation>
    </message>
</context>
<context>
    <name>hexapawn::PastBar</name>
    <message>
        <source>Looking back</source>
        <translation>Retour en arrière</translation>
    </message>
    <message>
        <source>Start of game</source>
        <translation>Début de partie</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>Reculer</translation>
    </message>
    <message>
        <source>Step forward</source>
        <translation>Avancer</translation>
    </message>
    <message>
        <source>Play on from here</source>
        <translation>Reprendre ici</translation>
    </message>
    <message>
        <source>Back to now</source>
        <translation>Retour au présent</translation>
    </message>
    <message>
        <source>Looking back: the new machine</source>
        <translation>On revoit la machine neuve</translation>
    </message>
    <message>
        <source>Looking back: game %1 of %2</source>
        <translation>On revoit la partie %1 sur %2</translation>
    </message>
    <message>
        <source>Looking back: game %1 of %2 (helped)</source>
        <translation>On revoit la partie %1 sur %2 (avec aide)</translation>
    </message>
</context>
<context>
    <name>hexapawn::PasteDialog</name>
    <message>
        <source>Paste the groups&apos; links</source>
        <translation>Coller les liens des groupes</translation>
    </message>
    <message>
        <source>Paste a link or code</source>
        <translation>Coller un lien ou un code</translation>
    </message>
    <message>
        <source>Links or codes</source>
        <translation>Liens ou codes</translation>
    </message>
    <message>
        <source>Paste the links or codes here. Any chat between them does no harm.</source>
        <translation>Colle ici les liens ou les codes. Les messages entre eux ne gênent pas.</translation>
    </message>
    <message>
        <source>Paste the link or code here.</source>
        <translation>Colle ici le lien ou le code.</translation>
    </message>
    <message>
        <source>Machines that were found</source>
        <translation>Machines trouvées</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Coller</translation>
    </message>
    <message>
        <source>The clipboard is empty, or may not be read. Try pasting with the keyboard.</source>
        <translation>Le presse-papiers est vide ou inaccessible. Essaie de coller avec le clavier.</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>Ligne %1</translation>
    </message>
    <message>
        <source>%1: now %2</source>
        <translation>%1&#xa0;: maintenant %2</translation>
    </message>
    <message>
        <source>%1: %2, which the class has already</source>
        <translation>%1&#xa0;: %2, déjà dans la classe</translation>
    </message>
    <message numerus="yes">
        <source>&amp;Add %Ln machine(s)</source>
        <translation>
            <numerusform>A&amp;jouter %Ln machine</numerusform>
            <numerusform>A&amp;jouter %Ln machines</numerusform>
        </translation>
    </message>
    <message>
        <source>Play &amp;against it</source>
        <translation>Jo&amp;uer contre elle</translation>
    </message>
    <message>
        <source>Nothing can be used: %1</source>
        <translation>Rien n&apos;est utilisable&#xa0;: %1</translation>
    </message>
    <message>
        <source>This text holds no machine. A machine&apos;s code begins with “hexabot”.</source>
        <translation>Ce texte ne contient aucune machine. Le code d&apos;une machine commence par «&#xa0;hexabot&#xa0;».</translation>
    </message>
    <message numerus="yes">
        <source>%Ln code(s) cannot be used.</source>
        <translation>
            <numerusform>%Ln code est inutilisable.</numerusform>
            <numerusform>%Ln codes sont inutilisables.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>hexapawn::PlanView</name>
    <message>
        <source>“Set up” prepares this window for a step. “Plan” brings you back here.</source>
        <translation>«&#xa0;Préparer&#xa0;» règle cette fenêtre pour une étape. «&#xa0;Déroulé&#xa0;» ramène ici.</translation>
    </message>
    <message>
        <source>Show the answers</source>
        <translation>Voir les réponses</translation>
    </message>
    <message>
        <source>Print, or export as PDF or for editing</source>
        <translation>Imprimer, exporter en PDF ou pour modifier</translation>
    </message>
    <message>
        <source>Set up</source>
        <translation>Préparer</translation>
    </message>
    <message>
        <source>Link for pupils</source>
        <translation>Lien pour les élèves</translation>
    </message>
</context>
<context>
    <name>hexapawn::ProgressView</name>
    <message>
        <source>Boxes</source>
        <translation>Boîtes</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Détails</translation>
    </message>
    <message>
        <source>%1: %2 at first, and %3 now.</source>
        <translation>%1&#xa0;: %2 au début, %3 maintenant.</translation>
    </message>
    <message>
        <source>At first I lost %1 of %2 games. Now I lose %3.</source>
        <translation>Au début, je perdais %1 fois sur %2. Maintenant, %3 fois.</translation>
    </message>
    <message>
        <source>I played a player who moves at random.</source>
        <translation>Mon adversaire jouait au hasard.</translation>
    </message>
    <message>
        <source>I played a perfect player.</source>
        <translation>Mon adversaire jouait parfaitement.</translation>
    </message>
    <message>
        <source>I played a coach who sees my beads.</source>
        <translation>Mon adversaire était un entraîneur qui voit mes perles.</translation>
    </message>
    <message>
        <source>I have learned to beat only careless players.</source>
        <translation>J&apos;ai seulement appris à battre les étourdis.</translation>
    </message>
    <message>
        <source>Beads in my first box</source>
        <translation>Perles de ma première boîte</translation>
    </message>
    <message>
        <source>Beads in my first boxes</source>
        <translation>Perles de mes premières boîtes</translation>
    </message>
    <message>
        <source>My first %1</source>
        <translation>%1 du début</translation>
    </message>
    <message>
        <source>My latest %1</source>
        <translation>%1 de la fin</translation>
    </message>
    <message>
        <source>%1 lost</source>
        <translation>Défaites&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1 won, %2 drawn</source>
        <translation>Victoires&#xa0;: %1, nuls&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1 won</source>
        <translation>Victoires&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>hexapawn::RaceView</name>
    <message>
        <source>Race without a guess</source>
        <translation>Lancer sans parier</translation>
    </message>
    <message>
        <source>Finish now</source>
        <translation>Finir maintenant</translation>
    </message>
    <message>
        <source>Another question</source>
        <translation>Autre question</translation>
    </message>
    <message>
        <source>The machines are getting ready…</source>
        <translation>Les machines se préparent…</translation>
    </message>
    <message>
        <source>You guessed right!</source>
        <translation>Bien deviné&#xa0;!</translation>
    </message>
    <message>
        <source>A surprise!</source>
        <translation>Surprise&#xa0;!</translation>
    </message>
    <message>
        <source>Your guess</source>
        <translation>Ton choix</translation>
    </message>
    <message>
        <source>Find the weak spot</source>
        <translation>Trouver le point faible</translation>
    </message>
    <message>
        <source>The right guess was “%1”.</source>
        <translation>La bonne réponse était «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Guess first! Then click your guess to start.</source>
        <translation>Devine d&apos;abord&#xa0;! Puis clique sur ton choix pour commencer.</translation>
    </message>
</context>
<context>
    <name>hexapawn::RobotView</name>
    <message>
        <source>The robot</source>
        <translation>Le robot</translation>
    </message>
    <message>
        <source>%1, wearing a crown</source>
        <translation>%1, avec une couronne</translation>
    </message>
    <message>
        <source>Name the robot</source>
        <translation>Nommer le robot</translation>
    </message>
    <message>
        <source>Box in play</source>
        <translation>Boîte en jeu</translation>
    </message>
</context>
<context>
    <name>hexapawn::ScoreCard</name>
    <message>
        <source>You %1 : %2 Machine</source>
        <translation>Toi %1&#xa0;: %2 Machine</translation>
    </message>
    <message numerus="yes">
        <source>%Ln drawn</source>
        <translation>
            <numerusform>%Ln nul</numerusform>
            <numerusform>%Ln nuls</numerusform>
        </translation>
    </message>
    <message>
        <source>No score yet</source>
        <translation>Pas encore de score</translation>
    </message>
    <message numerus="yes">
        <source>%Ln helped</source>
        <translation>
            <numerusform>%Ln avec aide</numerusform>
            <numerusform>%Ln avec aide</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>hexapawn::SetupFields</name>
    <message>
        <source>Rule</source>
        <translation>Règle</translation>
    </message>
    <message>
        <source>Boxes</source>
        <translation>Boîtes</translation>
    </message>
    <message>
        <source>The machine&apos;s side</source>
        <translation>Camp de la machine</translation>
    </message>
    <message>
        <source>Beads added for a win</source>
        <translation>Perles ajoutées par victoire</translation>
    </message>
    <message>
        <source>Beads taken for a loss</source>
        <translation>Perles retirées par défaite</translation>
    </message>
    <message>
        <source>It starts</source>
        <translation>Elle commence</translation>
    </message>
    <message>
        <source>It goes second</source>
        <translation>Elle joue en second</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Jeu</translation>
    </message>
    <message>
        <source>Beads added for a draw</source>
        <translation>Perles ajoutées par match nul</translation>
    </message>
    <message>
        <source>Beads for each move at the start</source>
        <translation>Perles par coup au départ</translation>
    </message>
    <message>
        <source>win</source>
        <translation>gagné</translation>
    </message>
    <message>
        <source>draw</source>
        <translation>nul</translation>
    </message>
    <message>
        <source>loss</source>
        <translation>perdu</translation>
    </message>
    <message>
        <source>start</source>
        <translation>départ</translation>
    </message>
    <message>
        <source>Learner</source>
        <translation>Type de machine</translation>
    </message>
</context>
<context>
    <name>hexapawn::ShareDialog</name>
    <message>
        <source>Can you beat my robot?</source>
        <translation>Peux-tu battre mon robot&#xa0;?</translation>
    </message>
    <message>
        <source>Can you beat %1?</source>
        <translation>Peux-tu battre %1&#xa0;?</translation>
    </message>
    <message>
        <source>Share the robot</source>
        <translation>Partager le robot</translation>
    </message>
    <message>
        <source>Only for handing in</source>
        <translation>Seulement pour rendre ton travail</translation>
    </message>
    <message>
        <source>&amp;Save as a file…</source>
        <translation>&amp;Enregistrer en fichier…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Your &amp;group:</source>
        <translation>Ton &amp;groupe&#xa0;:</translation>
    </message>
    <message>
        <source>This robot has played too many games for a link, which holds %L1 characters. Send it as a file.</source>
        <translation>Ce robot a joué trop de parties pour un lien, limité à %L1 caractères. Envoie-le sous forme de fichier.</translation>
    </message>
    <message>
        <source>Whoever opens this link plays against a copy of your robot. The games are in the link itself, and no server gets them.</source>
        <translation>Qui ouvre ce lien joue contre une copie de ton robot. Les parties sont dans le lien lui-même, et aucun serveur ne les reçoit.</translation>
    </message>
    <message>
        <source>Send this code. It opens in any Hexapawn, with Edit &gt; Paste a link or code.</source>
        <translation>Envoie ce code. Il s&apos;ouvre dans tout Hexapawn, avec Édition &gt; Coller un lien ou un code.</translation>
    </message>
</context>
<context>
    <name>hexapawn::SourceTabs</name>
    <message>
        <source>Typed</source>
        <translation>Saisie</translation>
    </message>
</context>
<context>
    <name>hexapawn::StripCard</name>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
</context>
<context>
    <name>hexapawn::Tab</name>
    <message>
        <source>This browser&apos;s storage is full, so your newest games go when the page closes. Use File &gt; Save to keep them.</source>
        <translation>Le stockage de ce navigateur est plein&#xa0;: tes dernières parties seront perdues à la fermeture de la page. Utilise Fichier &gt; Enregistrer pour les garder.</translation>
    </message>
    <message>
        <source>This browser does not let the page store anything, so your games go when the page closes. Use File &gt; Save to keep them.</source>
        <translation>Ce navigateur ne laisse rien stocker à la page&#xa0;: tes parties seront perdues à sa fermeture. Utilise Fichier &gt; Enregistrer pour les garder.</translation>
    </message>
    <message>
        <source>Your machine has too many games for an exhibit in a browser. Start with a new machine, or use the desktop program.</source>
        <translation>Ta machine a trop de parties pour une exposition dans un navigateur. Prends une machine neuve, ou utilise le programme pour ordinateur.</translation>
    </message>
</context>
<context>
    <name>hexapawn::TrainDialog</name>
    <message>
        <source>It is unbeatable already.</source>
        <translation>Elle est déjà imbattable.</translation>
    </message>
    <message>
        <source>Learning is paused, so these games will teach it nothing.</source>
        <translation>L&apos;apprentissage est en pause&#xa0;: ces parties ne lui apprendront rien.</translation>
    </message>
    <message>
        <source>Train the machine</source>
        <translation>Entraîner la machine</translation>
    </message>
    <message>
        <source>&amp;Until it is unbeatable</source>
        <translation>Jusqu&apos;à être &amp;imbattable</translation>
    </message>
    <message>
        <source>This many &amp;games:</source>
        <translation>Nombre de &amp;parties&#xa0;:</translation>
    </message>
    <message>
        <source>Number of games</source>
        <translation>Nombre de parties</translation>
    </message>
    <message>
        <source>&amp;Watch</source>
        <translation>&amp;Regarder</translation>
    </message>
    <message>
        <source>&amp;Result at once</source>
        <translation>Ré&amp;sultat direct</translation>
    </message>
    <message>
        <source>&amp;Opponent:</source>
        <translation>Ad&amp;versaire&#xa0;:</translation>
    </message>
    <message>
        <source>How long:</source>
        <translation>Durée&#xa0;:</translation>
    </message>
    <message>
        <source>Dials may never be unbeatable. Training then stops at the limit of 100,000 games.</source>
        <translation>Les cadrans ne seront peut-être jamais imbattables. L&apos;entraînement s&apos;arrête alors à 100&#xa0;000 parties.</translation>
    </message>
</context>
<context>
    <name>hexapawn::TrainingBar</name>
    <message>
        <source>Training</source>
        <translation>Entraînement</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progression</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Vitesse</translation>
    </message>
    <message>
        <source>Finish now</source>
        <translation>Finir maintenant</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reprendre</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Arrêter</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>%1: game %2 of %3</source>
        <translation>%1&#xa0;: partie %2 sur %3</translation>
    </message>
    <message>
        <source>%1: game %2</source>
        <translation>%1&#xa0;: partie %2</translation>
    </message>
    <message>
        <source>Machine against machine</source>
        <translation>Machine contre machine</translation>
    </message>
    <message>
        <source>Speeding up</source>
        <translation>Croissante</translation>
    </message>
</context>
<context>
    <name>hexapawn::WayStrip</name>
    <message>
        <source>You can win this way</source>
        <translation>Tu peux gagner ainsi</translation>
    </message>
    <message>
        <source>This way is gone</source>
        <translation>Cette façon a disparu</translation>
    </message>
</context>
<context>
    <name>hexapawn::WorkshopPage</name>
    <message>
        <source>The game&apos;s name</source>
        <translation>Nom du jeu</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Exemples</translation>
    </message>
    <message>
        <source>Share…</source>
        <translation>Partager…</translation>
    </message>
    <message>
        <source>Who wins? Guess first!</source>
        <translation>Qui gagne&#xa0;? Devine d&apos;abord&#xa0;!</translation>
    </message>
    <message>
        <source>Perfect play is a draw.</source>
        <translation>Un jeu parfait donne match nul.</translation>
    </message>
    <message>
        <source>Perfect play wins for %1.</source>
        <translation>Gagnant avec un jeu parfait&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Play it!</source>
        <translation>Jouer&#xa0;!</translation>
    </message>
    <message>
        <source>Invent a game. The matchboxes will learn it!</source>
        <translation>Invente un jeu. Les boîtes vont l&apos;apprendre&#xa0;!</translation>
    </message>
    <message>
        <source>Name your game</source>
        <translation>Nomme ton jeu</translation>
    </message>
    <message>
        <source>%1: play it!</source>
        <translation>%1&#xa0;: jouer&#xa0;!</translation>
    </message>
</context>
<context>
    <name>hexapawn::nim::NimEditor</name>
    <message>
        <source>Fewer sticks</source>
        <translation>Moins de bâtonnets</translation>
    </message>
    <message>
        <source>More sticks</source>
        <translation>Plus de bâtonnets</translation>
    </message>
    <message>
        <source>Whoever takes the last stick</source>
        <translation>Qui prend le dernier bâtonnet</translation>
    </message>
    <message>
        <source>wins</source>
        <translation>gagne</translation>
    </message>
    <message>
        <source>loses</source>
        <translation>perd</translation>
    </message>
    <message numerus="yes">
        <source>%Ln stick(s)</source>
        <translation>
            <numerusform>%Ln bâtonnet</numerusform>
            <numerusform>%Ln bâtonnets</numerusform>
        </translation>
    </message>
    <message>
        <source>Never two</source>
        <translation>Jamais deux</translation>
    </message>
    <message>
        <source>Take 1, 3 or 4. Which numbers should you leave?</source>
        <translation>Prends-en 1, 3 ou 4. Combien faut-il en laisser&#xa0;?</translation>
    </message>
    <message>
        <source>One or four</source>
        <translation>Un ou quatre</translation>
    </message>
    <message>
        <source>Does the pattern of good numbers repeat?</source>
        <translation>La suite des bons nombres se répète-t-elle&#xa0;?</translation>
    </message>
    <message>
        <source>Not the last!</source>
        <translation>Pas le dernier&#xa0;!</translation>
    </message>
    <message>
        <source>The last stick loses. How does the secret change?</source>
        <translation>Le dernier bâtonnet perd. Que devient le secret&#xa0;?</translation>
    </message>
    <message>
        <source>Sticks</source>
        <translation>Bâtonnets</translation>
    </message>
</context>
<context>
    <name>hexapawn::nim::TakeTicks</name>
    <message>
        <source>A move may take 1, or</source>
        <translation>On peut en prendre 1, ou</translation>
    </message>
    <message>
        <source>%1, ticked</source>
        <translation>%1, coché</translation>
    </message>
    <message>
        <source>%1, not ticked</source>
        <translation>%1, non coché</translation>
    </message>
</context>
<context>
    <name>hexapawn::pawns::PawnEditor</name>
    <message>
        <source>Narrower</source>
        <translation>Moins large</translation>
    </message>
    <message>
        <source>Wider</source>
        <translation>Plus large</translation>
    </message>
    <message>
        <source>Shorter</source>
        <translation>Moins haut</translation>
    </message>
    <message>
        <source>Taller</source>
        <translation>Plus haut</translation>
    </message>
    <message>
        <source>ahead</source>
        <translation>tout droit</translation>
    </message>
    <message>
        <source>at a slant</source>
        <translation>en diagonale</translation>
    </message>
    <message>
        <source>both ways</source>
        <translation>les deux</translation>
    </message>
    <message>
        <source>A pawn steps</source>
        <translation>Un pion avance</translation>
    </message>
    <message>
        <source>A pawn captures</source>
        <translation>Un pion prend</translation>
    </message>
    <message>
        <source>never</source>
        <translation>jamais</translation>
    </message>
    <message>
        <source>A side that can capture</source>
        <translation>Si on peut prendre</translation>
    </message>
    <message>
        <source>may</source>
        <translation>au choix</translation>
    </message>
    <message>
        <source>must</source>
        <translation>obligé</translation>
    </message>
    <message>
        <source>A side with no move</source>
        <translation>Un camp bloqué</translation>
    </message>
    <message>
        <source>loses</source>
        <translation>perd</translation>
    </message>
    <message>
        <source>wins</source>
        <translation>gagne</translation>
    </message>
    <message>
        <source>draws</source>
        <translation>fait nul</translation>
    </message>
    <message>
        <source>%1 wide</source>
        <translation>%1 de large</translation>
    </message>
    <message>
        <source>%1 tall</source>
        <translation>%1 de haut</translation>
    </message>
    <message>
        <source>Is it better to move first, or second?</source>
        <translation>Vaut-il mieux jouer en premier ou en second&#xa0;?</translation>
    </message>
    <message>
        <source>The smallest</source>
        <translation>Le plus petit</translation>
    </message>
    <message>
        <source>Can you draw every possible game on one sheet?</source>
        <translation>Peux-tu dessiner toutes les parties possibles sur une feuille&#xa0;?</translation>
    </message>
    <message>
        <source>Two against three</source>
        <translation>Deux contre trois</translation>
    </message>
    <message>
        <source>Is moving first worth a whole pawn?</source>
        <translation>Commencer vaut-il un pion entier&#xa0;?</translation>
    </message>
    <message>
        <source>A rock</source>
        <translation>Un rocher</translation>
    </message>
    <message>
        <source>Whom does the rock help more?</source>
        <translation>Qui le rocher aide-t-il le plus&#xa0;?</translation>
    </message>
    <message>
        <source>Berolina pawns</source>
        <translation>Pions Berolina</translation>
    </message>
    <message>
        <source>Step and capture are swapped. Does the winner change too?</source>
        <translation>Avance et prise sont échangées. Le gagnant change-t-il aussi&#xa0;?</translation>
    </message>
    <message>
        <source>Breakthrough</source>
        <translation>Percée</translation>
    </message>
    <message>
        <source>Can a pawn ever be stuck here?</source>
        <translation>Un pion peut-il être coincé ici&#xa0;?</translation>
    </message>
    <message>
        <source>Breakthrough, taller</source>
        <translation>Percée, en plus haut</translation>
    </message>
    <message>
        <source>Why does one more row need so many more boxes?</source>
        <translation>Pourquoi une rangée de plus demande-t-elle tant de boîtes&#xa0;?</translation>
    </message>
    <message>
        <source>Dawson&apos;s chess</source>
        <translation>Échecs de Dawson</translation>
    </message>
    <message>
        <source>Capturing is a must. Can you use that as a trap?</source>
        <translation>Prendre est obligatoire. Peux-tu en faire un piège&#xa0;?</translation>
    </message>
    <message>
        <source>Dawson&apos;s chess, 4 wide</source>
        <translation>Échecs de Dawson, largeur 4</translation>
    </message>
    <message>
        <source>Does one more column change who wins?</source>
        <translation>Une colonne de plus change-t-elle le gagnant&#xa0;?</translation>
    </message>
    <message>
        <source>Dawson&apos;s chess, 5 wide</source>
        <translation>Échecs de Dawson, largeur 5</translation>
    </message>
    <message>
        <source>Can you guess the winner from the narrower boards?</source>
        <translation>Peux-tu deviner le gagnant grâce aux plateaux plus étroits&#xa0;?</translation>
    </message>
    <message>
        <source>Stalemate</source>
        <translation>Pat</translation>
    </message>
    <message>
        <source>Being blocked is a draw. Can anyone still force a win?</source>
        <translation>Être bloqué fait match nul. Peut-on encore forcer la victoire&#xa0;?</translation>
    </message>
    <message>
        <source>Blocked wins</source>
        <translation>Bloqué, gagné</translation>
    </message>
    <message>
        <source>Which good moves of Hexapawn are bad now?</source>
        <translation>Quels bons coups d&apos;Hexapawn deviennent mauvais&#xa0;?</translation>
    </message>
    <message>
        <source>Pawns</source>
        <translation>Pions</translation>
    </message>
</context>
<context>
    <name>hexapawn::pawns::StartBoard</name>
    <message>
        <source>The start</source>
        <translation>Le départ</translation>
    </message>
    <message>
        <source>Choose a piece below the board, and then squares. On a square, you can also type W, B, # for a rock, or Delete.</source>
        <translation>Choisis une pièce sous le plateau, puis des cases. Sur une case, tu peux aussi taper W (blanc), B (noir), # pour un rocher, ou Suppr.</translation>
    </message>
    <message>
        <source>Take away</source>
        <translation>Enlever</translation>
    </message>
    <message>
        <source>White pawn</source>
        <translation>Pion blanc</translation>
    </message>
    <message>
        <source>Black pawn</source>
        <translation>Pion noir</translation>
    </message>
    <message>
        <source>Rock</source>
        <translation>Rocher</translation>
    </message>
</context>
</TS>
