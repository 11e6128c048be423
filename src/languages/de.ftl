### German. Written by a language model. docs/languages.md describes the form of this file.

FormatVersion = 1
Code = de

## Grammar

Cases = nominative, accusative, dative
Genders = masculine, feminine, neuter, plural
Articles = the, a, no
Contractions = von dem > vom, zu dem > zum, zu der > zur, in dem > im, an dem > am, bei dem > beim
NumberWords = null, eins, zwei, drei, vier, fünf, sechs, sieben, acht, neun, zehn, elf, zwölf
And = und
Or = oder
Nor = noch
AndClause = , und
AndLongClause = ; und
OrClause = , oder
OrAt = , oder auf
OrIf = , oder
OrElse = ; oder
OrElseIf = ; oder
Clause = { $subject } { $predicate }
Uninverted = gilt: { $clause-capital }
Question = { $words }?
Quotation = „{ $words }“
Word = { $article ->
    [a] { $gender ->
        [masculine] { $case ->
            [accusative] einen { $word }
            [dative] einem { $word }
           *[nominative] ein { $word }
        }
        [feminine] { $case ->
            [dative] einer { $word }
           *[nominative] eine { $word }
        }
        [plural] { $word }
       *[neuter] { $case ->
            [dative] einem { $word }
           *[nominative] ein { $word }
        }
    }
    [no] { $gender ->
        [masculine] { $case ->
            [accusative] keinen
            [dative] keinem
           *[nominative] kein
        }
        [feminine] { $case ->
            [dative] keiner
           *[nominative] keine
        }
        [plural] { $case ->
            [dative] keinen
           *[nominative] keine
        }
       *[neuter] { $case ->
            [dative] keinem
           *[nominative] kein
        }
    } { $word }
   *[the] { $gender ->
        [masculine] { $case ->
            [accusative] den
            [dative] dem
           *[nominative] der
        }
        [feminine] { $case ->
            [dative] der
           *[nominative] die
        }
        [plural] { $case ->
            [dative] den
           *[nominative] die
        }
       *[neuter] { $case ->
            [dative] dem
           *[nominative] das
        }
    } { $word }
}

## Nouns

Row = { $sort ->
    [people] Person
   *[things] Zeile
}
Rows = { $sort ->
    [people] Personen
   *[things] Zeilen
}
RowGender = feminine
Label = { $category } { $item }
Me = { $case ->
    [accusative] mich
    [dative] mir
   *[nominative] ich
}
NumberedClue = Hinweis { $label }
NamedClue = Hinweis „{ $label }“
Statement = { $case ->
    [dative] der
   *[nominative] die
} Aussage von { $speaker-dative }
NthStatement = { $case ->
    [dative] der
   *[nominative] die
} { $number }. Aussage von { $speaker-dative }
ItemOf = { $case ->
    [accusative] den
    [dative] dem
   *[nominative] der
} { $category }-Eintrag von { $other-dative }
HolderOf = { $row } mit { $other-dative }
Hours = { $count } { $count-number ->
    [one] Stunde
   *[other] Stunden
}
Minutes = { $count } { $count-number ->
    [one] Minute
   *[other] Minuten
}
Places = { $count } { $count-number ->
    [one] Platz
   *[other] Plätze
}
Bounded = { $sign ->
    [least] mindestens
    [most] höchstens
    [greater] mehr als
    [less] weniger als
   *[equal] genau
} { $amount }
RowQuota = { $count-number ->
    [0] { $gender ->
        [feminine] keine
       *[masculine] kein
    } { $row }
   *[other] { $sign ->
        [least] mindestens
        [most] höchstens
        [greater] mehr als
        [less] weniger als
       *[equal] genau
    } { $count-number ->
        [one] { $gender ->
            [feminine] eine
           *[masculine] ein
        } { $row }
       *[other] { $count } { $rows }
    }
}
Between = { $least } bis { $most } { $rows }
FromTo = { $first } bis { $last }
AllRows = alle { $count } { $rows }
Step = Schritt { $number }
Steps = Schritte { $numbers }
Clues = { $case ->
    [dative] den Hinweisen
   *[nominative] Hinweise
} { $labels }
ThatStatement = diese Aussage
ThatClue = dieser Hinweis
TheSupposition = Annahme
TheStory = Einleitung
GivenMarks = die vorgegebenen Markierungen
Whoever = wer { $predicate-rest } { $predicate-verb },
Them = sie
They = sie
NoneOfThem = niemand

## The phrases of a category that has none

DefaultNoun = { $row } mit { $item }
DefaultIs = gehört zu { $item }
DefaultAre = gehören zu { $item }
IsOne = ist { $item }
AreSuch = sind { $item }
DefaultLess = liegt bei { $category } niedriger als { $other }
DefaultMore = liegt bei { $category } höher als { $other }
DefaultLessBy = liegt bei { $category } um { $amount } niedriger als { $other }
DefaultMoreBy = liegt bei { $category } um { $amount } höher als { $other }
DefaultNextTo = liegt bei { $category } direkt neben { $other-dative }
DefaultApart = liegt bei { $category } um { $amount } höher oder niedriger als { $other }
LeftOf = ist irgendwo links von { $other-dative }
RightOf = ist irgendwo rechts von { $other-dative }
JustLeftOf = ist direkt links von { $other-dative }
JustRightOf = ist direkt rechts von { $other-dative }
Beside = ist direkt neben { $other-dative }

## Clues

Not = { $predicate-verb } nicht { $predicate-rest }
NoneOfThese = { $predicate-verb } weder { $options }
OneOfThese = { $predicate-verb } { $options }
EitherPredicate = { $first-verb } entweder { $first-rest } oder { $second }
NoneOfRows = weder { $first } noch { $others } |{ $predicate }
BothRows = { $first } und { $second } |{ $predicate-verb } beide { $predicate-rest }
SomeRows = von { $rows-dative } |{ $predicate-verb } { $quota } { $predicate-rest }
SomeClauses = { $count-number ->
    [0] keine dieser Aussagen |stimmt
   *[other] { $sign ->
        [least] mindestens
        [most] höchstens
        [greater] mehr als
        [less] weniger als
       *[equal] genau
    } { $count-number ->
        [one] eine dieser Aussagen |stimmt
       *[other] { $count } dieser Aussagen |stimmen
    }
}: { $clauses-capital }
EitherClause = entweder { $first-inverted }, oder { $second }
OrBoth = { $clause } (oder beides)
NotBothOf = { $clause }, aber nicht beides
Conditional = { $condition-shape ->
    [simple] { $wording ->
        [second] { $condition-inverted }, so { $consequence-inverted }
       *[first] { $condition-inverted }, dann { $consequence-inverted }
    }
   *[other] angenommen, { $condition }: Dann { $consequence-inverted }
}
Equivalent = von diesen Aussagen stimmen beide oder keine: { $first-capital }; { $second }
SameKind = { $rows } |{ $first-verb } beide { $first-rest } oder beide { $second-rest }
NotTrue = Folgendes |trifft nicht zu: { $clause-capital }
Different = { $wording ->
    [second] bei { $rows-dative } handelt es sich um { $count } verschiedene { $many }
   *[first] { $rows } |sind { $count } verschiedene { $many }
}
Paired = { $rows }: Einer der beiden { $first }, der andere { $second }
Matched = { $rows } |sind in irgendeiner Reihenfolge { $options }
Shared = { $first } und { $second } |gehören mindestens einmal zusammen
SameItem = { $first } |ist derselbe wie { $second }
Acyclic = keine Kette von { $category }-Verweisen |führt an ihren Anfang zurück
Always = nichts |ist ausgeschlossen
Never = das Unmögliche |trifft zu
OwnRule = die eigene Regel dieses Rätsels |ist erfüllt
Compares = { $left } |ist { $sign ->
    [least] mindestens
    [most] höchstens
    [greater] größer als
    [less] kleiner als
    [unequal] ungleich
   *[equal] gleich
} { $right }
ValueOf = der { $category }-Wert von { $row-dative }
PlaceOf = der Platz von { $row-dative } in der Liste { $category }
Gap = der Abstand zwischen { $first-dative } und { $second-dative } in der Liste { $category }
Offset = die Zahl der Plätze vorwärts von { $first-dative } bis zu { $second-dative } in der Liste { $category }
Size = die Zahl der { $category }-Einträge von { $row-dative }
Depth = die Länge der längsten Kette von { $category }-Verweisen bis zu { $row-dative }
TrueStatements = die Zahl der wahren Aussagen von { $row-dative }
FalseStatements = die Zahl der falschen Aussagen von { $row-dative }
CountOf = die Zahl der wahren Aussagen unter ({ $clauses })

## Questions

AskWho = wer { $predicate }
AskWhich = was gehört in der Kategorie { $category } zu { $row-dative }
AskWhether = stimmt Folgendes: { $clause-capital }
AskAmount = wie groß ist { $amount }
AskIf = angenommen, { $fact }: { $question-capital }
WhichIsRight = was davon ist richtig
OwnQuestion = Eine eigene Frage dieses Rätsels.
OwnChoice = Eine eigene Antwort dieses Rätsels.
OwnMeasure = das eigene Maß dieses Rätsels
Maximize = in welcher Lösung ist { $measure } am größten
Minimize = in welcher Lösung ist { $measure } am kleinsten

## The printed puzzle

CategoriesHeading = Kategorien:
RulesHeading = Regeln:
CluesHeading = Hinweise:
QuestionsHeading = Fragen:
ThatIs = { $clue } (Das heißt: { $meaning-capital })
MayBeFalse = (vielleicht falsch) { $clue }
Testifies = { $speaker } sagt: { $quotation }
Listing = { $category }: { $items }
ListingInOrder = { $category } (aufsteigend): { $items }
ListingInCircle = { $category } (im Kreis): { $items }
SameItemsAs = dieselben Einträge wie unter { $category }
RowCount = es gibt { $count-number ->
    [one] nur eine Zeile
   *[other] { $count } { $rows }
}
OneEach = zu { $gender ->
    [feminine] jeder
   *[masculine] jedem
} gehört aus jeder Kategorie genau ein Eintrag, und jeder Eintrag kommt genau einmal vor
OneEachUnless = sofern keine Regel etwas anderes sagt, gehört zu { $gender ->
    [feminine] jeder
   *[masculine] jedem
} aus jeder Kategorie genau ein Eintrag, und jeder Eintrag kommt genau einmal vor
EachIsOneOf = { $gender ->
    [masculine] jeder
    [neuter] jedes
   *[feminine] jede
} { $predicate-verb } entweder { $predicate-rest }
AnyKinds = von jeder Art kann es beliebig viele geben, auch keinen
Repeats = unter { $category } darf jeder Eintrag beliebig oft vorkommen, auch gar nicht
Spare = unter { $category } dürfen Einträge übrig bleiben
Several = unter { $category } kann man beliebig viele Einträge haben, auch keinen
Optional = unter { $category } kann man ohne Eintrag bleiben
OnlyRows = unter { $category } kann es Einträge nur für { $rows-accusative } geben
Circle = unter { $category } schließt sich der Kreis: Auf { $last } folgt wieder { $first }
Ends = { $first } ist ganz links, { $last } ganz rechts
MayCoincide = mit zwei Beschreibungen in einem Hinweis kann { $gender ->
    [masculine] derselbe
    [neuter] dasselbe
   *[feminine] dieselbe
} { $row } gemeint sein, sofern der Hinweis das nicht ausschließt
MayLack = eine Aussage über etwas, das es nicht gibt, ist falsch, und ihre Verneinung ist wahr
SpeakersAreFree = wer spricht, kann die Wahrheit sagen, lügen oder beides tun
OthersAreFree = alle anderen können die Wahrheit sagen, lügen oder beides tun
Doubts = von den Hinweisen mit dem Vermerk „vielleicht falsch“ { $count-number ->
    [one] ist genau einer
   *[other] sind genau { $count }
} falsch
DoubtsBetween = von den Hinweisen mit dem Vermerk „vielleicht falsch“ sind { $least } bis { $most } falsch
AlwaysTruthful = { $speaker } sagt immer die Wahrheit
AlwaysLies = { $speaker } lügt immer

## Citing

Cited = { $words } ({ $sources })
Because = { $words } ({ $reason }; { $sources })
Says = laut { $clue-dative } { $claim-inverted }
SaysQuoted = { $clue } sagt: { $quotation }
SaysInPart = nach { $clue-dative } { $claim-inverted }
Claims = { $clue } behauptet: { $claim-capital }
ClaimsQuoted = { $clue } behauptet: { $quotation }
States = laut { $clue-dative } { $claim-inverted }
StatesQuoted = { $clue } lautet: { $quotation }
IsTrue = { $clue } |ist wahr
IsFalse = { $clue } |ist falsch
AreTrue = { $clues } |sind wahr
AreFalse = { $clues } |sind falsch
Amounts = { $verdict }: { $claim-capital }
Denied = { $verdict }. Behauptet wurde: { $claim-capital }
AmountsQuoted = { $verdict }. Der Wortlaut ist: { $quotation }
ExactlyFalse = die Zahl der falschen unter den unsicheren Hinweisen ist genau { $count }
AtLeastFalse = die Zahl der falschen unter den unsicheren Hinweisen ist mindestens { $count }
AtMostFalse = die Zahl der falschen unter den unsicheren Hinweisen ist höchstens { $count }

## Concluding

Follows = { $reasons }, also { $conclusion-inverted }
FollowsEitherWay = { $reasons }. So oder so { $conclusion-inverted }
So = also { $conclusion-inverted }
Hence = dann { $conclusion-inverted }
Needed = mindestens { $count } { $rows } { $predicate }
LeavesFact = folglich { $conclusion-inverted }
OnlyFit = { $claim }. Das passt nur so: { $conclusion-capital }
NoChoice = es gibt keine andere Wahl: { $conclusion-capital }
LeavesNothing = dann bleibt zu wenig übrig: ein Widerspruch
But = aber { $facts }: ein Widerspruch
Absurd = { $facts }: ein Widerspruch
Breaks = { $facts }. Das widerspricht { $clues-dative }
BreaksClue = das widerspricht { $clues-dative }
Impossible = das ist unmöglich
Contradiction = ein Widerspruch |entsteht

## Arguments

SameValue = gemessen an { $anchor-dative } ergibt sich für beide derselbe Wert
OtherValues = gemessen an { $anchor-dative } ergeben sich für beide verschiedene Werte
Staggered = in jedem Fall { $predicate-verb } { $takers } { $predicate-rest }
InSomeOrder = { $values } sind in irgendeiner Reihenfolge { $items }
UseUp = { $items } teilen sich { $values }
TooFew = für { $items-accusative } { $values-number ->
    [one] bleibt
   *[other] bleiben
} zusammen nur { $values }
NeedRoom = { $others } brauchen bei { $category } je einen eigenen Wert, der { $sign ->
    [less] niedriger
   *[greater] höher
} ist als der von { $item-dative }
FitsAt = { $items } passen nur auf { $placements }
FitsNowhere = { $items } passen nirgends hin
FixedDistances = { $items } haben feste Abstände zueinander
LeavesRoom = sie müssen Platz für { $other-accusative } lassen
NoOverlap = die beiden Gruppen dürfen sich nicht überschneiden
SelfLink = ein Verweis auf sich selbst wäre ein Kreis
ClosesLoop = ein Verweis von { $last-dative } zurück zu { $first-dative } würde einen Kreis schließen
AtLimit = damit ist die Höchstzahl erreicht
JustEnough = anders kommt die Zahl nicht zusammen
CannotSay = { $fact-inverted }, so kann { $speaker } das nicht sagen
MustBe = { $verdicts }
TrueIf = { $fact-inverted }, muss die Aussage wahr sein,
FalseIf = { $fact-inverted }, muss die Aussage falsch sein,
SayThat = angenommen, { $fact }
IfThen = { $fact-shape ->
    [simple] { $fact-inverted }, dann { $conclusion-inverted }
   *[other] angenommen, { $fact }. Dann { $conclusion-inverted }
}
OneTooMany = es |ist einer zu viel
EachTime = jedes Mal { $excess-inverted }
Then = dann { $excess-inverted }
TrueClueFalse = ein Hinweis, der stimmen muss, |wäre falsch
TooManyFalse = zu viele Hinweise |wären falsch
OverFalseLimit = zu viele Hinweise |wären falsch, denn die Höchstzahl ist { $most }
OverLiarLimit = mehr Leute |würden lügen, als möglich ist
Lying = { $speakers } |lügen
TruthfulLies = jemand |würde lügen, der die Wahrheit sagen muss

## Working

SumsFit = für { $items-accusative } geht, in dieser Reihenfolge, nur { $sums } auf
NumbersRun = zu { $item-dative } passen nur Zahlen von { $first } bis { $last }
NumbersFit = für { $items-accusative } passen, in dieser Reihenfolge, nur die Werte { $ways }
NoNumbers = für { $items-accusative } passen keine Zahlen
NoneAlike = keine der passenden Zahlen ist für beide gleich
EvenNumber = zu { $item-dative } passt nur eine gerade Zahl
MultipleOf = zu { $item-dative } passt nur ein Vielfaches von { $divisor }
Spaced = für { $items-accusative } ist, in beliebiger Reihenfolge, nur Platz auf { $patterns }
NoSpacing = für { $items-accusative } reicht der Platz nicht
IfOwn = käme { $values } in der Gruppe ({ $rows }) noch einmal vor, ergäbe sich dies: { $outcome-capital }
IfOnlyOwn = käme { $values } in der Gruppe ({ $rows }) vor, ergäbe sich dies: { $outcome-capital }
IfAnyone = käme { $values } vor, ergäbe sich dies: { $outcome-capital }
IfOther = käme { $values } anderswo vor, ergäbe sich dies: { $outcome-capital }
AtLeast = mindestens { $amount }
AtMost = höchstens { $amount }
Makes = { $terms }, also { $sum }
CountIs = für { $rows-accusative } kann die Anzahl mit { $values } nur { $amount } sein
CountReaches = für { $rows-accusative } ist die Anzahl mit { $values } { $amount }
CountWouldBe = für { $rows-accusative } wäre die Anzahl mit { $values } { $amount }
SumIs = { $rows } haben zusammen { $amount }
SumWouldBe = { $rows } hätten zusammen { $amount }
TooFewValues = die Werte reichen nicht für { $rows-accusative }
WouldRunShort = die Werte würden für { $rows-accusative } nicht reichen
Crowded = die Zahl der Plätze für { $values } ist { $room }, und { $rows } sind schon { $count }
AllTaken = weil sich so wenige gleichen dürfen, brauchen { $rows } unter { $category } { $needed } verschiedene Einträge, und mehr stehen nicht zur Wahl
TooAlike = weil sich so wenige gleichen dürfen, brauchen { $rows } unter { $category } { $needed } verschiedene Einträge, und so viele stehen nicht zur Wahl
WholeRoll = { $items } sind alle { $count } { $rows }, und { $item } kann nur { $left } sein
OffTheRoll = { $items } sind alle { $count } { $rows }, und { $item } kann niemand davon sein
ShortRoll = { $items } sind mit einer Ausnahme alle { $rows }
OnlyIf = mit { $clues-dative } sind nur diese Fälle vereinbar: { $ways-capital }
OneWay = mit { $clues-dative } ist nur ein Fall vereinbar
NoWay = mit { $clues-dative } ist kein Fall vereinbar
ManyWays = alle Fälle, die mit { $clues-dative } vereinbar sind, laufen auf dasselbe hinaus
ValuePatterns = betrachtet man { $rows-accusative }, kann { $values } nur so verteilt sein: { $ways }
NoPattern = für { $rows-accusative } ist keine Verteilung mit { $clues-dative } vereinbar
Endless = alle { $count } haben einen Verweis, und eine Kette aus { $count } Verweisen muss in sich zurücklaufen

## Suppositions

Suppose = angenommen, { $fact }
Refuted = angenommen, { $fact }. Das führt zu einem Widerspruch, also { $conclusion-inverted }
RefutedBy = angenommen, { $fact }. Das führt mit { $clues-dative } zu einem Widerspruch, also { $conclusion-inverted }
Alternatives = es bleiben diese Fälle: { $cases-capital }
EitherWay = so oder so { $conclusion-inverted }
EveryCase = in jedem Fall { $conclusion-inverted }
Exhausted = eine Suche zeigt, dass jeder Fall in einem Widerspruch endet, und es sind zu viele, um sie aufzuzählen
StepsShow = diese Schritte zeigen: { $conclusion-capital }

## Hints

LookAtLine = sieh dir die Felder für { $item } unter „{ $category }“ an
LookAt = sieh dir { $subject-accusative } an
LookAtMarks = sieh dir deine Markierungen an
UseClues = arbeite mit { $clues-dative }
UseNoClue = du brauchst dafür keinen Hinweis
TryNext = versuche den nächsten Schluss
TryDirectEntry = trage ein, was ausdrücklich dasteht
TryCrossOut = streiche aus: Eine Reihe, die ihren Haken hat, braucht keinen zweiten
TryLastOneStanding = suche das letzte freie Feld: In einer Reihe sind nur gerade genug Felder offen
TryTransposition = übertrage: Zwei Einträge, die zusammengehören, teilen alle ihre Markierungen
TryImpliedDifference = achte auf Unterschiede: Was einander gegenübergestellt wird, gehört nicht zusammen
TryBounds = prüfe die Ränder: Jede Seite muss der anderen Platz lassen
TryOffsets = prüfe die Abstände: Jeder Wert braucht einen Partner im richtigen Abstand
TryEitherOr = nutze das Entweder-oder: Fällt eine Möglichkeit weg, muss eine andere stimmen
TryPairs = nutze die Paare: Steht eine Zuordnung fest, folgen die anderen
TryIfThen = nutze das Wenn-dann: Ist die Folge falsch, so ist es auch die Bedingung
TryTestimony = vergleiche, was gesagt wird, mit dem, der es sagt
TryCrossElimination = vergleiche zwei Einträge: Ohne gemeinsame Möglichkeit gehören sie nicht zusammen
TryTransitiveEitherOr = prüfe, was bei jeder der Möglichkeiten wegfällt
TryTransitivePair = prüfe, was bei beiden Zuordnungen wegfällt
TryComparativeChain = verbinde zwei Vergleiche über ihren gemeinsamen Eintrag
TryQuota = zähle nach: Ist die Grenze erreicht, steht der Rest fest
TrySelfReference = frage dich, wer so etwas überhaupt sagen könnte
TryClueCheck = prüfe jedes offene Feld am Hinweis
TryArithmetic = rechne aus, mit welchen Zahlen der Hinweis aufgeht
TrySpacing = achte auf den Platz: Einträge, die alle Abstand halten, passen nur an wenige Stellen
TrySimultaneousEquations = suche die Zahlen, die zu beiden Gleichungen zugleich passen
TryNakedSet = suche einige Einträge, die zusammen ebenso viele Werte verbrauchen
TryHiddenSet = suche einige Werte, die nur ebenso vielen Einträgen offenstehen
TryStaggeredPair = suche zwei Einträge, von denen einer in jedem Fall einen bestimmten Wert belegt
TryCountingPredecessors = zähle, wie viele Einträge auf einer Seite Platz brauchen
TryBlockFitting = füge feste Abstände zu einem Block zusammen, der nur an wenige Stellen passt
TryCounting = zähle, wie viele Werte zu verteilen sind
TryPigeonhole = vergleiche, wie viele unterkommen müssen und wie viele Plätze es gibt
TryRollCall = ein Hinweis zählt alle auf, also steht auch jeder andere Eintrag auf dieser Liste
TrySideBySide = lege alle Fälle nebeneinander, die der Hinweis zulässt, und suche das Gemeinsame
TryPatterns = zähle auf, wie sich eine Gruppe verteilen lässt
TrySameOrOpposite = finde heraus, wer von derselben Art ist
TryCorroboration = zähle, wer alles lügen müsste
TryLoop = achte auf Kreise: Keine Kette darf sich schließen
TrySupposition = setze probeweise eine Markierung und sieh, wohin sie führt
TryNestedSupposition = setze probeweise eine Markierung und darin noch eine zweite

## Endings

Whether = { $fact-capital }?
AnswerRow = { $row }: { $items }
EmptyRow = { $row }: nichts
Solved = Damit ist das Rätsel gelöst:{ $answer }
Open = Mehr lässt sich nicht schließen, denn es gibt mehrere Lösungen. Offen bleibt:{ $open }
Stuck = Mit den erlaubten Techniken geht es nicht weiter. Offen bleibt:{ $open }
NoSolution = Es gibt also keine Lösung.
Unsatisfiable = Es gibt also keine Lösung. Der Grund: { $clues }.
NotBoth = Es gibt also keine Lösung: { $clues } können nicht beide stimmen.
NotAll = Es gibt also keine Lösung: { $clues } können nicht alle stimmen.

## Books and pictures

picture-grid = Logikgitter
picture-chart = Lösungstabelle
picture-board = Spielfeld
chart-false-clues = Falsch: { $clues }
chart-later-statement = { $speaker } ({ $number }. Aussage)
chart-row = { $row }: { $items }
puzzle-categories = Kategorien
puzzle-rules = Regeln
puzzle-clues = Hinweise
puzzle-questions = Fragen
puzzle-gloss = (Das heißt: { $meaning })
puzzle-untitled = Rätsel
puzzle-untitled-number = Rätsel { $number }
puzzle-numbered = { $number }. { $title }
puzzle-level = Stufe: { $level }
puzzle-level-or-harder = Stufe: mindestens { $level }
puzzle-checked = genau eine Lösung, geprüft
puzzle-not-certified = eine Lösung, ohne Beweis
puzzle-no-solution = keine Lösung
puzzle-several-solutions = mehr als eine Lösung
level-easy = leicht
level-medium = mittel
level-hard = schwer
level-expert = sehr schwer
level-extreme = extrem
book-title = Logikrätsel
book-one-puzzle = Ein Rätsel
book-many-puzzles = { $count } Rätsel
book-contents = Inhalt
book-notes = Notizen
how-to-solve = So wird gelöst
how-to-start = Jedes Rätsel verrät dir alles, was du wissen musst. Lies es bis zum Ende und trage nur ein, was sicher ist. Eine kleine Erkenntnis führt zur nächsten.
how-to-grids = Logikgitter
how-to-grids-marks = Das Gitter hat für je zwei Einträge ein Feld. Setze ein Kreuz, wenn die beiden nicht zusammengehören können, und einen Haken, wenn sie zusammengehören müssen. Beginne mit dem, was die Hinweise ausdrücklich sagen.
how-to-grids-lines = Sofern die Regeln nichts anderes sagen, gehört zu jedem Eintrag genau ein Eintrag jeder anderen Kategorie. Innerhalb eines Blocks kannst du deshalb bei einem Haken den Rest seiner Zeile und seiner Spalte ausstreichen. Ist in einer Zeile oder Spalte nur noch ein Feld frei, bekommt es den Haken.
how-to-grids-carry = Zwei Einträge, die zusammengehören, teilen alle ihre Markierungen. Hat Anna die Katze, und trinkt die Person mit der Katze keinen Tee, dann trinkt Anna keinen Tee. Übertrage solche Markierungen von Block zu Block und lies dann die Hinweise noch einmal: Die meisten verraten beim zweiten Mal mehr.
how-to-testimony = Wer sagt die Wahrheit?
how-to-testimony-text = In manchen Rätseln sind die Hinweise Aussagen, und die Regeln legen fest, wer lügen darf. Ist eine Aussage falsch, weißt du etwas über die Person, von der sie stammt. Sagt jemand die Wahrheit, kannst du alle seine Aussagen verwenden. Suche zwei Aussagen, die nicht beide stimmen können.
how-to-dominosa = Dominosa
how-to-dominosa-text = Umrande die Dominosteine so, dass jede Zahl zu einem Stein gehört und jeder Stein der Liste einmal vorkommt. Suche ein Paar, das nur an einer Stelle nebeneinandersteht, und eine Zahl, der nur noch ein Nachbar bleibt. Ziehe einen Strich zwischen zwei Zahlen, die keinen Stein bilden können, und hake die Liste nach und nach ab. Das Feld r2c3 liegt in Zeile 2 und Spalte 3.
how-to-others = Andere Rätsel
how-to-others-text = Ihre Regeln stehen jeweils auf ihrer eigenen Seite. Notiere, was an jeder Stelle noch möglich ist, und streiche, was gegen eine Regel verstoßen würde.
how-to-stuck = Wenn du nicht weiterkommst
how-to-stuck-text = Geh die Hinweise noch einmal durch, immer zwei zusammen. Bei den schwersten Rätseln musst du vielleicht etwas annehmen: Trage es mit Bleistift ein und verfolge es. Führt es zu einem Widerspruch, stimmt das Gegenteil.
how-to-hints = Die Tipps hinten im Buch zeigen, wo du anfangen kannst und wo der schwerste Schritt liegt.
how-to-solutions = Hinten im Buch kannst du deine Ergebnisse mit den Lösungen vergleichen.
how-to-walkthroughs = Die Lösungswege führen Schritt für Schritt durch jedes Rätsel.
chapter-easy = Leichte Rätsel
chapter-medium = Mittelschwere Rätsel
chapter-hard = Schwere Rätsel
chapter-expert = Sehr schwere Rätsel
chapter-extreme = Extreme Rätsel
chapter-other = Weitere Rätsel
chapter-easy-text = Hinweis für Hinweis und Zeile für Zeile kommst du ans Ziel.
chapter-medium-text = Hier musst du zwei Dinge miteinander verbinden.
chapter-hard-text = Wäge mehrere Möglichkeiten zugleich ab. Raten musst du nicht.
chapter-expert-text = Irgendwann musst du etwas annehmen und sehen, wohin es führt.
chapter-extreme-text = Hier brauchst du eine Annahme innerhalb einer anderen.
chapter-other-text = Diese Rätsel haben keine Stufe.
back-hints = Tipps
back-solutions = Lösungen
back-walkthroughs = Lösungswege
hint-start = Zum Einstieg:
hint-result = Das solltest du finden:
hint-hardest = Der schwerste Schritt:
back-no-steps = Trage ein, was ausdrücklich dasteht; der Rest ergibt sich.
back-not-explained = Für dieses Rätsel gibt es keinen Lösungsweg.
answer-no-solution = Es gibt keine Lösung.
answer-one-of-several = Dies ist eine von mehreren Lösungen.
answer-best = Dies ist eine beste Lösung. Ihr Wert ist { $value }.
answer = Antwort: { $answer }
answer-choice = Antwort: ({ $label }) { $choice }
answer-yes = ja
answer-no = nein
answer-none = nichts
answer-open = Das lässt sich nicht bestimmen.
answer-no-choice-right = Keine der Antworten ist richtig.
answer-several-right = Mehrere Antworten sind richtig: { $labels }.
answer-impossible = In keiner Lösung trifft die Annahme zu.
answer-question = Frage { $number }.
stepper-title = Lösungsweg
stepper-first = Anfang
stepper-back = Zurück
stepper-next = Weiter
stepper-last = Ende
stepper-step = Schritt
stepper-counter = Schritt { $number } von { $count }
stepper-used = verwendet
stepper-made = neu
stepper-start = Anfang.
stepper-end = Ende.

player-place = Zeile { $row }, Spalte { $column }
player-pair = { $first } und { $second }
player-needs-script = Dieses Rätsel braucht JavaScript, das ausgeschaltet ist.
player-board = Spielfeld
player-clues = Hinweise
player-pieces = Steine
player-chart = Bisherige Lösung
player-blank = leer
player-ticked = abgehakt
player-crossed = ausgekreuzt
player-blocked = gesperrt
player-total = Summe { $total }
player-excluded = nicht { $values }
player-locked = vorgegeben
player-automatic = automatisch
player-supposed = angenommen
player-wrong = falsch
player-undo = Zurück
player-redo = Vor
player-suppose = Annahme
player-take-back = Verwerfen
player-accept = Übernehmen
player-check = Prüfen
player-hint = Tipp
player-restart = Neustart
player-values = Werte
player-rule-out = Ausschließen
player-clear = Löschen
player-more = Mehr verraten
player-apply = Eintragen
player-show = Zeigen, wo
player-assist = Für mich eintragen
player-assist-none = nichts
player-assist-cross-outs = Kreuze neben Haken
player-assist-transpositions = Übertragungen
player-assist-routine = alle Routine
player-assist-easy = leichte Schritte
player-assist-medium = mittlere Schritte
player-assist-hard = schwere Schritte
player-assist-all = alles
player-right = Bisher kein Fehler.
player-solved = Gelöst!
player-not-best = Das ist eine Lösung, aber nicht die beste.
player-wrong-count = Falsche Einträge: { $count }.
player-wrong-shown = Falsche Einträge: { $count }, auf dem Spielfeld umkreist.
player-mistaken = Ein Eintrag ist falsch. Mit „Prüfen“ lässt er sich finden.
player-nothing = Mehr folgt nicht: Die Hinweise lassen eine Wahl.
player-forced = Ein weiterer Eintrag ist in jeder Lösung gleich, die zu den bisherigen passt.
player-unsolvable = Die Hinweise widersprechen einander, also ist kein Eintrag richtig.
player-stopped = Das hat zu lange gedauert und wurde abgebrochen.
player-refused = Dieser Zug ist nicht möglich.
player-waiting = Das Spiel hat nicht geantwortet. Es ist beschäftigt oder wurde beendet.
player-dead = Dieses Spiel ist beendet: Sein Kernel wurde angehalten oder neu gestartet. Bitte die Zelle erneut ausführen.
player-supposing = Jetzt die Annahme in ein leeres Feld eintragen.
player-suppositions = Offene Annahmen: { $count }
player-help = Bedienung
player-help-marks = Ein Feld antippen, um seinen Eintrag zu ändern, oder über mehrere ziehen. Lässt sich das Spielfeld verschieben, den Finger vor dem Ziehen kurz halten. Einen Hinweis antippen, um ihn durchzustreichen.
player-help-values = Ein Feld wählen und dann seinen Wert tippen oder unter dem Spielfeld antippen. Mit „Ausschließen“ (X) wird der Wert stattdessen gestrichen.
player-help-keys = Tasten: Pfeile bewegen, die Leertaste ändert einen Eintrag, O hakt ab, X kreuzt aus, Entf löscht. U geht zurück, R vor, S nimmt an, T verwirft, A übernimmt, C prüft, H gibt einen Tipp.
