### Spanish. Written by a language model. docs/languages.md describes the form of this file.

FormatVersion = 1
Code = es

## Grammar

# A source in brackets has no article, so it is given a case of its own.
Cases = nominative, cited
Genders = masculine, feminine, masculines, feminines
Articles = the, a
Contractions = de el > del, a el > al, y hie* > y, y i* > e, y í* > e, y hi* > e, o o* > u, o ó* > u, o ho* > u, o 8* > u
NumberWords = cero, uno, dos, tres, cuatro, cinco, seis, siete, ocho, nueve, diez, once, doce
And = y
Or = o
Nor = ni
AndClause = y
AndLongClause = ; y
OrClause = , o bien
OrAt = , o en
OrIf = , o si
OrElse = ; o bien
OrElseIf = ; o si
Clause = { $subject } { $predicate }
Uninverted = { $clause }
Question = ¿{ $words }?
Quotation = «{ $words }»
Word = { $article ->
    [a] { $gender ->
        [feminine] una
        [masculines] unos
        [feminines] unas
       *[masculine] un
    }
   *[the] { $gender ->
        [feminine] la
        [masculines] los
        [feminines] las
       *[masculine] el
    }
} { $word }

## Nouns

Row = { $sort ->
    [people] persona
   *[things] fila
}
Rows = { $sort ->
    [people] personas
   *[things] filas
}
RowGender = feminine
Label = { $category } { $item }
Me = yo
NumberedClue = { $case ->
    [cited] pista
   *[nominative] la pista
} { $label }
NamedClue = { $case ->
    [cited] pista
   *[nominative] la pista
} «{ $label }»
Statement = { $case ->
    [cited] declaración
   *[nominative] la declaración
} de { $speaker }
NthStatement = { $case ->
    [cited] { $number }.ª
   *[nominative] la { $number }.ª
} declaración de { $speaker }
ItemOf = el dato de { $category } de { $other }
HolderOf = { $row } con { $other }
Hours = { $count } { $count-number ->
    [one] hora
   *[other] horas
}
Minutes = { $count } { $count-number ->
    [one] minuto
   *[other] minutos
}
Places = { $count } { $count-number ->
    [one] puesto
   *[other] puestos
}
Bounded = { $sign ->
    [least] al menos
    [most] como mucho
    [greater] más de
    [less] menos de
   *[equal] exactamente
} { $amount }
RowQuota = { $count-number ->
    [0] { $gender ->
        [feminine] ninguna
       *[masculine] ningún
    } { $row }
   *[other] { $sign ->
        [least] al menos
        [most] como mucho
        [greater] más de
        [less] menos de
       *[equal] exactamente
    } { $count-number ->
        [one] { $gender ->
            [feminine] una
           *[masculine] un
        } { $row }
       *[other] { $count } { $rows }
    }
}
Between = entre { $least } y { $most } { $rows }
FromTo = { $first } a { $last }
AllRows = { $gender ->
    [masculine] los
   *[feminine] las
} { $count } { $rows }
Step = paso { $number }
Steps = pasos { $numbers }
Clues = { $case ->
    [cited] pistas
   *[nominative] las pistas
} { $labels }
ThatStatement = esa declaración
ThatClue = esa pista
TheSupposition = la suposición
TheStory = la introducción
GivenMarks = las marcas dadas
Whoever = quien { $predicate }
Them = ese grupo
They = sus miembros
NoneOfThem = nadie

## The phrases of a category that has none

DefaultNoun = { $row } con { $item }
DefaultIs = va con { $item }
DefaultAre = van con { $item }
IsOne = es { $item }
AreSuch = son { $item }
DefaultLess = está, en { $category }, por debajo de { $other }
DefaultMore = está, en { $category }, por encima de { $other }
DefaultLessBy = está, en { $category }, { $amount } por debajo de { $other }
DefaultMoreBy = está, en { $category }, { $amount } por encima de { $other }
DefaultNextTo = está, en { $category }, justo al lado de { $other }
DefaultApart = está, en { $category }, a { $amount } de { $other }
LeftOf = está más a la izquierda que { $other }
RightOf = está más a la derecha que { $other }
JustLeftOf = está justo a la izquierda de { $other }
JustRightOf = está justo a la derecha de { $other }
Beside = está justo al lado de { $other }

## Clues

Not = |no { $predicate }
NoneOfThese = |no { $predicate-verb } { $options }
OneOfThese = { $predicate-verb } { $options }
EitherPredicate = o bien { $first }, o bien { $second }
NoneOfRows = { $first } no { $predicate }, ni tampoco { $others }
BothRows = { $first } y { $second } { $predicate }
SomeRows = entre { $rows }, { $quota } { $predicate }
SomeClauses = { $count-number ->
    [0] ninguna de estas afirmaciones es cierta
   *[other] { $sign ->
        [least] al menos
        [most] como mucho
        [greater] más de
        [less] menos de
       *[equal] exactamente
    } { $count-number ->
        [one] una de estas afirmaciones es cierta
       *[other] { $count } de estas afirmaciones son ciertas
    }
}: { $clauses }
EitherClause = o bien { $first }, o bien { $second }
OrBoth = { $clause }, o las dos cosas
NotBothOf = { $clause }, pero no las dos cosas
Conditional = { $wording ->
    [second] si { $condition }, { $consequence }
   *[first] si { $condition }, entonces { $consequence }
}
Equivalent = { $first } si y solo si { $second }
SameKind = { $rows } { $first-verb } ambos { $first-rest } o ambos { $second-rest }
NotTrue = es falso lo siguiente: { $clause }
Different = { $rows } son { $count } { $many } { $wording ->
    [second] diferentes
   *[first] { $gender ->
        [masculine] distintos
       *[feminine] distintas
    }
}
Paired = entre { $rows }, uno { $first } y el otro { $second }
Matched = { $rows } son, en algún orden, { $options }
Shared = { $first } y { $second } coinciden al menos una vez
SameItem = { $first } es el mismo que { $second }
Acyclic = ninguna cadena de enlaces de { $category } vuelve a su comienzo
Always = no se descarta nada
Never = se cumple lo imposible
OwnRule = se cumple la regla propia de este acertijo
Compares = { $left } es { $sign ->
    [least] mayor o igual que
    [most] menor o igual que
    [greater] mayor que
    [less] menor que
    [unequal] diferente de
   *[equal] igual a
} { $right }
ValueOf = el valor de { $row } en { $category }
PlaceOf = el puesto de { $row } en la lista { $category }
Gap = la distancia entre { $first } y { $second } en la lista { $category }
Offset = el número de puestos hacia delante desde { $first } hasta { $second } en la lista { $category }
Size = el número de elementos de { $row } en { $category }
Depth = la longitud de la cadena de enlaces de { $category } más larga que llega hasta { $row }
TrueStatements = el número de declaraciones ciertas de { $row }
FalseStatements = el número de declaraciones falsas de { $row }
CountOf = el número de afirmaciones ciertas entre ({ $clauses })

## Questions

AskWho = quién { $predicate }
AskWhich = qué le corresponde a { $row } en { $category }
AskWhether = es cierto que { $clause }
AskAmount = cuál es { $amount }
AskIf = si { $fact }, { $question }
WhichIsRight = cuál de estas opciones es la correcta
OwnQuestion = Una pregunta propia de este acertijo.
OwnChoice = Una opción propia de este acertijo.
OwnMeasure = la medida propia de este acertijo
Maximize = en qué solución alcanza su máximo { $measure }
Minimize = en qué solución alcanza su mínimo { $measure }

## The printed puzzle

CategoriesHeading = Categorías:
RulesHeading = Reglas:
CluesHeading = Pistas:
QuestionsHeading = Preguntas:
ThatIs = { $clue } (Es decir: { $meaning })
MayBeFalse = (puede ser falsa) { $clue }
Testifies = { $speaker } dice: { $quotation }
Listing = { $category }: { $items }
ListingInOrder = { $category } (de menor a mayor): { $items }
ListingInCircle = { $category } (en círculo): { $items }
SameItemsAs = los mismos elementos que en { $category }
RowCount = hay { $count-number ->
    [one] una sola fila
   *[other] { $count } { $rows }
}
OneEach = a cada { $gender ->
    [masculine] uno
   *[feminine] una
} le corresponde exactamente un elemento de cada categoría, y cada elemento se usa una sola vez
OneEachUnless = salvo que una regla diga otra cosa, a cada { $gender ->
    [masculine] uno
   *[feminine] una
} le corresponde exactamente un elemento de cada categoría, y cada elemento se usa una sola vez
EachIsOneOf = cada { $gender ->
    [masculine] uno
   *[feminine] una
} { $predicate }
AnyKinds = puede haber cualquier número de cada tipo, o ninguno
Repeats = en { $category }, un elemento puede usarse cualquier número de veces, o ninguna
Spare = en { $category }, pueden sobrar elementos
Several = en { $category }, se puede tener cualquier número de elementos, o ninguno
Optional = en { $category }, es posible no tener ningún elemento
OnlyRows = en { $category }, solo puede haber elementos para { $rows }
Circle = en { $category }, el círculo se cierra: después de { $last } viene { $first }
Ends = { $first } está en el extremo izquierdo y { $last }, en el derecho
MayCoincide = dos descripciones de una pista pueden referirse { $gender ->
    [masculine] al mismo
   *[feminine] a la misma
} { $row }, salvo que la pista lo impida
MayLack = una afirmación sobre algo que no existe es falsa, y su negación es cierta
SpeakersAreFree = quien habla puede decir la verdad, mentir o hacer las dos cosas
OthersAreFree = los demás pueden decir la verdad, mentir o hacer las dos cosas
Doubts = de las pistas marcadas con «puede ser falsa», exactamente { $count-number ->
    [one] una lo es
   *[other] { $count } lo son
}
DoubtsBetween = de las pistas marcadas con «puede ser falsa», entre { $least } y { $most } lo son
AlwaysTruthful = { $speaker } siempre dice la verdad
AlwaysLies = { $speaker } siempre miente

## Citing

Cited = { $words } ({ $sources-cited })
Because = { $words } ({ $reason }; { $sources-cited })
Says = según { $clue }, { $claim }
SaysQuoted = { $clue } dice: { $quotation }
SaysInPart = por { $clue }, { $claim }
Claims = { $clue } afirma que { $claim }
ClaimsQuoted = { $clue } afirma: { $quotation }
States = { $clue } es que { $claim }
StatesQuoted = { $clue } es: { $quotation }
IsTrue = { $clue } es cierta
IsFalse = { $clue } es falsa
AreTrue = { $clues } son ciertas
AreFalse = { $clues } son falsas
Amounts = { $verdict }: { $claim }
Denied = { $verdict }. Afirmaba que { $claim }
AmountsQuoted = { $verdict }. Dice así: { $quotation }
ExactlyFalse = el número de pistas falsas entre las dudosas es exactamente { $count }
AtLeastFalse = el número de pistas falsas entre las dudosas es al menos { $count }
AtMostFalse = el número de pistas falsas entre las dudosas es como mucho { $count }

## Concluding

Follows = { $reasons }, así que { $conclusion }
FollowsEitherWay = { $reasons }, así que, en ambos casos, { $conclusion }
So = por tanto, { $conclusion }
Hence = entonces { $conclusion }
Needed = al menos { $count } { $rows } { $predicate }
LeavesFact = por descarte, { $conclusion }
OnlyFit = { $claim }, lo que solo encaja si { $conclusion }
NoChoice = no hay otra opción: { $conclusion }
LeavesNothing = no quedan opciones suficientes: hay una contradicción
But = pero { $facts }: hay una contradicción
Absurd = { $facts }: hay una contradicción
Breaks = { $facts }, lo que contradice { $clues }
BreaksClue = eso contradice { $clues }
Impossible = eso es imposible
Contradiction = hay una contradicción

## Arguments

SameValue = al medir desde { $anchor }, los dos valores coinciden
OtherValues = al medir desde { $anchor }, los dos valores son distintos
Staggered = en cualquier caso, { $takers } { $predicate }
InSomeOrder = { $values } son, en algún orden, { $items }
UseUp = { $items } se reparten { $values }
TooFew = para { $items } solo { $values-number ->
    [one] queda
   *[other] quedan
} { $values }
NeedRoom = { $others } necesitan en { $category } valores distintos, todos { $sign ->
    [less] menores
   *[greater] mayores
} que el de { $item }
FitsAt = { $items } solo caben en { $placements }
FitsNowhere = { $items } no caben en ningún sitio
FixedDistances = { $items } están a distancias fijas
LeavesRoom = tienen que dejar sitio para { $other }
NoOverlap = los dos grupos no pueden solaparse
SelfLink = un enlace consigo mismo formaría un ciclo
ClosesLoop = un enlace desde { $last } hasta { $first } cerraría un ciclo
AtLimit = con eso se alcanza el límite
JustEnough = no hay otra forma de llegar a ese número
CannotSay = si { $fact }, { $speaker } no puede decir eso
MustBe = la declaración tiene que ser { $verdicts }
TrueIf = cierta si { $fact }
FalseIf = falsa si { $fact }
SayThat = digamos que { $fact }
IfThen = si { $fact }, entonces { $conclusion }
OneTooMany = sobra uno
EachTime = en todos los casos, { $excess }
Then = entonces { $excess }
TrueClueFalse = sería falsa una pista que tiene que ser cierta
TooManyFalse = habría demasiadas pistas falsas
OverFalseLimit = habría demasiadas pistas falsas, porque el máximo es { $most }
OverLiarLimit = habría más mentirosos de los que puede haber
Lying = { $speakers } mienten
TruthfulLies = mentiría alguien que tiene que decir la verdad

## Working

SumsFit = para { $items }, en ese orden, solo cuadra { $sums }
NumbersRun = los números que encajan con { $item } solo van de { $first } a { $last }
NumbersFit = los únicos valores que encajan con { $items }, en ese orden, son { $ways }
NoNumbers = no hay números que encajen con { $items }
NoneAlike = ninguno de los números que encajan es el mismo para los dos
EvenNumber = a { $item } solo le cuadra un número par
MultipleOf = a { $item } solo le cuadra un múltiplo de { $divisor }
Spaced = para { $items }, en cualquier orden, solo hay sitio en { $patterns }
NoSpacing = no hay sitio a la vez para { $items }
IfOwn = si alguien más del grupo ({ $rows }) tuviera { $values }, { $outcome }
IfOnlyOwn = si alguien del grupo ({ $rows }) tuviera { $values }, { $outcome }
IfAnyone = si alguien tuviera { $values }, { $outcome }
IfOther = si alguien más tuviera { $values }, { $outcome }
AtLeast = al menos { $amount }
AtMost = como mucho { $amount }
Makes = { $terms }, es decir, { $sum }
CountIs = para { $rows }, el número de casos con { $values } solo puede ser { $amount }
CountReaches = para { $rows }, el número de casos con { $values } es { $amount }
CountWouldBe = para { $rows }, el número de casos con { $values } sería { $amount }
SumIs = { $rows } suman { $amount }
SumWouldBe = { $rows } sumarían { $amount }
TooFewValues = no hay valores suficientes para { $rows }
WouldRunShort = no habría valores suficientes para { $rows }
Crowded = el número de plazas para { $values } es { $room }, y { $rows } ya son { $count }
AllTaken = con tan pocas coincidencias, { $rows } necesitan { $needed } elementos distintos de { $category }, que son todos los que pueden tener
TooAlike = con tan pocas coincidencias, { $rows } necesitan { $needed } elementos distintos de { $category }, que son más de los que pueden tener
WholeRoll = { $items } completan la lista de { $count } { $rows }, y { $item } solo puede ser { $left }
OffTheRoll = { $items } completan la lista de { $count } { $rows }, y { $item } no puede estar en ella
ShortRoll = { $items } completan la lista de { $rows }, con una sola excepción
OnlyIf = lo que { $clues-number ->
    [one] dice
   *[other] dicen
} { $clues } solo se cumple si { $ways }
OneWay = solo hay una forma de cumplir { $clues }
NoWay = no hay forma de cumplir { $clues }
ManyWays = todas las formas de cumplir { $clues } llevan a lo mismo
ValuePatterns = entre { $rows }, { $values } solo puede repartirse así: { $ways }
NoPattern = ningún reparto entre { $rows } cumple { $clues }
Endless = hay { $count } elementos y cada uno tiene un enlace, así que una cadena de { $count } enlaces tiene que volver sobre sí misma

## Suppositions

Suppose = supongamos que { $fact }
Refuted = suponer que { $fact } lleva a una contradicción, así que { $conclusion }
RefutedBy = suponer que { $fact } lleva, por { $clues }, a una contradicción, así que { $conclusion }
Alternatives = llegados a este punto, o bien { $cases }
EitherWay = en ambos casos, { $conclusion }
EveryCase = en todos los casos, { $conclusion }
Exhausted = una búsqueda demuestra que todos los casos acaban en contradicción, y son demasiados para enumerarlos
StepsShow = estos pasos demuestran que { $conclusion }

## Hints

LookAtLine = mira las casillas de { $item } en «{ $category }»
LookAt = fíjate en { $subject }
LookAtMarks = fíjate en las marcas que has hecho
UseClues = usa { $clues }
UseNoClue = no hace falta ninguna pista
TryNext = intenta la siguiente deducción
TryDirectEntry = anota lo que se dice expresamente
TryCrossOut = tacha: una línea que ya tiene su acierto no necesita otro
TryLastOneStanding = busca la última casilla libre: a una línea le quedan las casillas justas
TryTransposition = traslada las marcas: dos elementos que van juntos las comparten todas
TryImpliedDifference = busca las diferencias: los elementos que se contraponen no van juntos
TryBounds = mira los extremos: cada lado tiene que dejar sitio al otro
TryOffsets = mira las distancias: cada valor necesita una pareja a la distancia correcta
TryEitherOr = usa la alternativa: si una opción falla, tiene que cumplirse otra
TryPairs = usa las parejas: al fijar una, quedan fijadas las demás
TryIfThen = usa la condición: si la consecuencia es falsa, la condición también lo es
TryTestimony = compara lo que se dice con quién lo dice
TryCrossElimination = compara dos elementos: si no comparten ninguna opción, no van juntos
TryTransitiveEitherOr = mira qué descartan todas las opciones
TryTransitivePair = mira qué descartan las dos formas de emparejar
TryComparativeChain = une dos comparaciones por el elemento que comparten
TryQuota = cuenta: cuando se alcanza el límite, el resto queda decidido
TrySelfReference = pregúntate quién podría decir algo así
TryClueCheck = comprueba cada casilla libre con la pista
TryArithmetic = calcula con qué números se cumple la pista
TrySpacing = mira el espacio: los elementos que guardan las distancias caben en pocos sitios
TrySimultaneousEquations = busca los números que cumplen las dos ecuaciones a la vez
TryNakedSet = busca unos pocos elementos que agoten otros tantos valores
TryHiddenSet = busca unos pocos valores que solo sean posibles para otros tantos elementos
TryStaggeredPair = busca dos elementos de los que uno ocupe cierto valor en cualquier caso
TryCountingPredecessors = cuenta cuántos elementos necesitan sitio a un lado
TryBlockFitting = une las distancias exactas en un bloque, que cabe en pocos sitios
TryCounting = cuenta cuántos valores hay para repartir
TryPigeonhole = compara cuántos hay que colocar con las plazas que hay
TryRollCall = una pista los nombra a todos, así que cualquier otro elemento está en esa lista
TrySideBySide = compara todas las formas de cumplir la pista y mira qué tienen en común
TryPatterns = enumera las formas de repartir un grupo
TrySameOrOpposite = averigua quiénes son del mismo tipo
TryCorroboration = cuenta quiénes tendrían que estar mintiendo
TryLoop = busca ciclos: ninguna cadena puede cerrarse sobre sí misma
TrySupposition = prueba una marca y mira adónde lleva
TryNestedSupposition = prueba una marca y, dentro de esa suposición, otra más

## Endings

Whether = si { $fact }
AnswerRow = { $row }: { $items }
EmptyRow = { $row }: nada
Solved = Con esto queda resuelto el acertijo:{ $answer }
Open = No se deduce nada más, y hay varias soluciones. Queda sin decidir:{ $open }
Stuck = Las técnicas permitidas no dan para más. Queda sin decidir:{ $open }
NoSolution = Por tanto, no hay solución.
Unsatisfiable = Por tanto, no hay solución: es imposible cumplir { $clues }.
NotBoth = Por tanto, no hay solución: es imposible cumplir a la vez { $clues }.
NotAll = Por tanto, no hay solución: es imposible cumplir a la vez { $clues }.

## Books and pictures

picture-grid = Cuadrícula lógica
picture-chart = Tabla de soluciones
picture-board = Tablero
chart-false-clues = Falsas: { $clues }
chart-later-statement = { $speaker } ({ $number }.ª declaración)
chart-row = { $row }: { $items }
puzzle-categories = Categorías
puzzle-rules = Reglas
puzzle-clues = Pistas
puzzle-questions = Preguntas
puzzle-gloss = (Es decir: { $meaning })
puzzle-untitled = Acertijo
puzzle-untitled-number = Acertijo { $number }
puzzle-numbered = { $number }. { $title }
puzzle-level = Nivel: { $level }
puzzle-level-or-harder = Nivel: { $level } o superior
puzzle-checked = solución única, comprobada
puzzle-not-certified = una solución, sin certificar
puzzle-no-solution = sin solución
puzzle-several-solutions = más de una solución
level-easy = fácil
level-medium = medio
level-hard = difícil
level-expert = experto
level-extreme = extremo
book-title = Acertijos de lógica
book-one-puzzle = Un acertijo
book-many-puzzles = { $count } acertijos
book-contents = Índice
book-notes = Notas
how-to-solve = Cómo se resuelven
how-to-start = Cada acertijo te dice todo lo que necesitas saber. Léelo hasta el final y anota solo lo que sepas con certeza. Cada pequeño dato lleva al siguiente.
how-to-grids = Cuadrículas lógicas
how-to-grids-marks = La cuadrícula tiene una casilla para cada par de elementos. Pon una cruz cuando no puedan ir juntos y una marca de acierto cuando tengan que ir juntos. Empieza por lo que las pistas dicen expresamente.
how-to-grids-lines = Salvo que las reglas digan otra cosa, cada elemento va con un solo elemento de cada una de las demás categorías. Por eso, dentro de un bloque, un acierto permite tachar el resto de su fila y de su columna; y si en una fila o columna queda una sola casilla, ahí va el acierto.
how-to-grids-carry = Dos elementos que van juntos comparten todas sus marcas. Si Ana tiene el gato y quien tiene el gato no bebe té, Ana no bebe té. Traslada esas marcas de un bloque a otro y vuelve a leer las pistas: casi todas dicen más la segunda vez.
how-to-testimony = ¿Quién dice la verdad?
how-to-testimony-text = En algunos acertijos las pistas son declaraciones, y las reglas indican quién puede mentir. Si sabes que una declaración es falsa, sabes algo de quien la hizo; si sabes que alguien dice la verdad, puedes usar todo lo que dice. Busca dos declaraciones que no puedan ser ciertas a la vez.
how-to-dominosa = Dominosa
how-to-dominosa-text = Dibuja el contorno de las fichas de modo que cada número pertenezca a una y cada ficha de la lista se use una vez. Busca una pareja que solo aparezca junta en un sitio, y un número al que solo le quede un vecino. Traza una raya entre dos números que no puedan formar ficha y ve tachando la lista. La casilla r2c3 está en la fila 2 y la columna 3.
how-to-others = Otros acertijos
how-to-others-text = Sus reglas están en su propia página. Anota lo que todavía es posible en cada sitio y tacha lo que incumpliría una regla.
how-to-stuck = Si te atascas
how-to-stuck-text = Repasa las pistas de dos en dos. En los acertijos más difíciles quizá tengas que suponer algo: anótalo a lápiz y sigue sus consecuencias. Si lleva a una contradicción, lo cierto es lo contrario.
how-to-hints = Las ayudas del final indican por dónde empezar y dónde está el paso más difícil.
how-to-solutions = Puedes comprobar tus respuestas con las soluciones del final.
how-to-walkthroughs = Las explicaciones recorren cada acertijo paso a paso.
chapter-easy = Acertijos fáciles
chapter-medium = Acertijos de nivel medio
chapter-hard = Acertijos difíciles
chapter-expert = Acertijos para expertos
chapter-extreme = Acertijos extremos
chapter-other = Más acertijos
chapter-easy-text = Pista a pista y línea a línea llegarás al final.
chapter-medium-text = Aquí tendrás que atar cabos.
chapter-hard-text = Sopesa varias posibilidades a la vez. No hace falta adivinar.
chapter-expert-text = En algún momento tendrás que suponer algo y ver adónde lleva.
chapter-extreme-text = Estos exigen una suposición dentro de otra.
chapter-other-text = Estos acertijos no tienen nivel.
back-hints = Ayudas
back-solutions = Soluciones
back-walkthroughs = Explicaciones
hint-start = Para empezar:
hint-result = Deberías averiguar esto:
hint-hardest = El paso más difícil:
back-no-steps = Anota lo que se dice expresamente, y el resto sale solo.
back-not-explained = Este acertijo no lleva explicación.
answer-no-solution = No hay solución.
answer-one-of-several = Esta es una de varias soluciones.
answer-best = Esta es una solución óptima. Su valor es { $value }.
answer = Respuesta: { $answer }
answer-choice = Respuesta: ({ $label }) { $choice }
answer-yes = sí
answer-no = no
answer-none = nada
answer-open = No se puede determinar.
answer-no-choice-right = Ninguna opción es correcta.
answer-several-right = Hay varias opciones correctas: { $labels }.
answer-impossible = Ninguna solución cumple lo que se supone.
answer-question = Pregunta { $number }.
stepper-title = Explicación
stepper-first = Inicio
stepper-back = Atrás
stepper-next = Siguiente
stepper-last = Final
stepper-step = Paso
stepper-counter = Paso { $number } de { $count }
stepper-used = usada
stepper-made = nueva
stepper-start = Inicio.
stepper-end = Fin.

player-place = fila { $row }, columna { $column }
player-pair = { $first } y { $second }
player-needs-script = Este acertijo necesita JavaScript, que está desactivado.
player-board = Tablero
player-clues = Pistas
player-pieces = Fichas
player-chart = Respuesta hasta ahora
player-blank = en blanco
player-ticked = marcada
player-crossed = tachada
player-blocked = bloqueada
player-total = suma { $total }
player-excluded = no { $values }
player-locked = dada
player-automatic = automática
player-supposed = supuesta
player-wrong = incorrecta
player-undo = Deshacer
player-redo = Rehacer
player-suppose = Suponer
player-take-back = Retirar
player-accept = Aceptar
player-check = Revisar
player-hint = Ayuda
player-restart = Reiniciar
player-values = Valores
player-rule-out = Descartar
player-clear = Borrar
player-more = Dime más
player-apply = Anotarlo
player-show = Mostrar dónde
player-assist = Anotar por mí
player-assist-none = nada
player-assist-cross-outs = descartes
player-assist-transpositions = transposiciones
player-assist-routine = toda la rutina
player-assist-easy = pasos fáciles
player-assist-medium = pasos medios
player-assist-hard = pasos difíciles
player-assist-all = todo
player-right = Ningún error hasta ahora.
player-solved = ¡Resuelto!
player-not-best = Es una solución, pero no la mejor.
player-wrong-count = Marcas incorrectas: { $count }.
player-wrong-shown = Marcas incorrectas: { $count }, rodeadas en el tablero.
player-mistaken = Hay una marca incorrecta. Usa «Revisar» para encontrarla.
player-nothing = No se deduce nada más: las pistas permiten elegir.
player-forced = Hay otra marca que es igual en toda solución que encaja con las tuyas.
player-unsolvable = Las pistas se contradicen, así que ninguna marca es correcta.
player-stopped = Tardaba demasiado y se ha detenido.
player-refused = Esa jugada no es posible.
player-waiting = El juego no ha respondido. Está ocupado o se ha detenido.
player-dead = Este juego ha terminado: su núcleo se detuvo o se reinició. Vuelve a ejecutar la celda.
player-supposing = Ahora anota lo que supones en una casilla en blanco.
player-suppositions = Suposiciones abiertas: { $count }
player-help = Cómo se juega
player-help-marks = Toca una casilla para cambiar su marca, o arrastra sobre varias. Si el tablero se desplaza, mantén el dedo quieto antes de arrastrar. Toca una pista para tacharla.
player-help-values = Elige una casilla y escribe su valor, o tócalo bajo el tablero. Con «Descartar» (X), el valor se tacha.
player-help-keys = Teclas: las flechas mueven, Espacio cambia la marca, O marca, X tacha y Supr borra. U deshace, R rehace, S supone, T retira, A acepta, C revisa y H ayuda.
