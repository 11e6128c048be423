//! Common verbs and nouns. Each stands for all of its regular forms.

use super::classes::{Class, LOGIC, NOUN, PLACE, REFUSED, SPEECH, VERB};

pub(super) const LISTS: [(Class, &str); 5] = [
    (VERB, VERBS),
    (LOGIC | REFUSED, DENYING_VERBS),
    (VERB | SPEECH | LOGIC, SPEECH_VERBS),
    (NOUN | PLACE, PLACES),
    (NOUN, THINGS),
];

/// "Amy VERB the item" says that the item is Amy's.
const VERBS: &str = "
    accept accompany achieve acquire act add adopt adore advertise aim air analyze announce answer
    appear apply appoint approve arrange arrive ask assemble assign attend audition author award
    bag bake base bear begin belong bet bid bike bill blend blog bloom board boast book borrow
    bottle bowl breed brew bring broadcast browse build burn buy call camp captain capture care
    carry carve cast catch celebrate chair charge chart chase check cheer choose clean climb clock
    coach collect color colour come command commission commute compete complete compose concern
    conduct consist construct consume contain contribute cook cost count cover craft create cross
    cruise cultivate cure cut cycle dance date deal debut decide decorate deliver demonstrate
    depart depict deploy deposit design destine develop devour dig dine direct discover discuss
    display dive dock don donate drag draw dress drink drive drop dwell dye earn eat edit elect
    embark employ end engrave enjoy enroll enter examine exhibit explore fancy farm fashion favor
    favour feature feed fetch field fill film find finish fish fit fix flavor flavour fly focus
    fold forge found frequent fry gain garden gather get gift give go goes grab grade graduate grill
    gross grow guard guide hail handle hang happen harvest hatch haul haunt head help hide hike
    hire hit hold host house hunt illustrate import include inhabit inherit install instruct
    interest interview introduce invent invest investigate involve issue jog join journey judge
    juggle jump keep knit label land last launch lay lead learn lease leave lecture lend lift
    light like line list listen live load locate lodge log look lose love mail maintain major make
    man manage manufacture march mark marry master measure meet mend mine mix model moor mount move
    name navigate need note number nurse observe obtain occupy occur offer open operate opt orbit
    order organize organise originate own pack paddle paint park participate pass pay pen perform
    photograph pick pilot pitch place plan plant play pledge polish portray pose position possess
    post pot pour practice practise prefer premiere prepare present price print produce program
    promote provide publish pull purchase pursue put race raise rank rate reach read rear receive
    recite recommend record referee register rehearse relate release remain rent repair represent
    request require rescue research reserve reside restore retail retire return review ride roast
    roll root row run sail sample save savor savour schedule score screen sculpt seat secure see
    select sell send serve set settle sew shape shelve ship shoot shop show sight sign sing sip sit
    situate size skate sketch ski sleep smoke snack snap solve source sow speak specialize
    specialise spell spend spin sponsor sport spot staff stage stand star start station stay steal
    steer stitch stock store stream stroll study submit suffer suggest supervise supply support
    surf swim tackle take talk taste teach tend test throw time top tour tow track trade train
    transport travel treat trek try tune turn tutor type unearth unveil use vacation value view
    visit volunteer vote wait wake walk want wash watch water wear weave weigh wield win work wrap
    babysit battle bind boil brush budget busk cater chop collaborate combat conjure
    contact copy crave crochet curate dabble defend dispatch draft embroider encounter engage
    excel fight flip follow foster frame glaze groom hum identify knead mow
    narrate nibble pedal pet pickle prune quilt rake relish renovate rock
    scale scout shear sort spar spray stack stir strum summit swing tame tap tie toss trim
    unpack wax weed whistle whittle wrestle
    write yield fond keen partial responsible due ready bound born native famous known home
    absorb accommodate account accumulate adapt address administer admire adorn advise advocate
    affix aid allocate allot alter amass anchor animate annex apprentice appraise archive arrest
    ascend assess assist attach attain attract auction audit autograph average await awake back
    balance bank baptize barbecue barter bat bathe beam befriend behold bench besiege bestow bite
    blast bless block blow boost bounce box brand brandish breakfast brief broil broker bundle bury
    cage calculate campaign can canoe card cash catalog catalogue certify champion channel chant
    charter chat chew chill chip chisel choreograph christen chronicle circle cite clad classify
    clear clip close clothe clutch coat code coin colonize commemorate commence commit compile
    complain comprise compute conceive confirm connect conquer conserve consult contest contract
    convert convey convict coordinate correct costume counsel court crack crash credit crew crop
    crown cuddle customize dedicate defuse delight descend describe designate detect determine
    devise devote diagnose dip disguise dish dispense distil distill distribute document dominate
    doodle download drill drum dry dub duel dust educate emcee emerge emigrate emit enact enclose
    endorse endow engineer enlist entertain entrust equip erect escort establish etch evaluate
    excavate execute exercise expect experience experiment expire explain export extract fabricate
    fasten father feast fence ferry field figure file finance fire flash flaunt float flower forage
    forecast form formulate fuel fund furnish gallop gamble garnish generate glide glue gobble golf
    govern grant graze greet grind grip gulp hammer hand harbor harbour headline headquarter heal
    heat helm herd hoard hoist holiday honeymoon honor honour hook hop hurl ice illuminate
    immigrate impersonate implement improve incorporate incur indulge infuse initiate inject ink
    inscribe insert inspect inspire insure intern interpret iron judge kayak kick kill lace lap
    lasso leap lick limit link lob lock lounge lug lunch map market marshal mascot mash masquerade
    massage match mature melt memorize mentor migrate mill mint moderate modify mold monitor mop
    mould munch murder nab nap negotiate nest net nickname nominate notch nurture obey officiate
    orchestrate outfit oversee pair parade partner party paste patch patent patrol patronize pave
    peddle peel perch perfect pin pioneer pipe play plot plough plow pluck poach pocket poison
    poll pop populate power praise preach predict prescribe preserve preside press prevail process
    procure profile project propose prosecute protect prowl pump punch push quaff qualify quote
    rack raft raid rally ranch rap reap rebuild recall recover recruit recycle redeem redesign reel
    refer refinish refurbish regard reign relax relocate rely remodel render renew renowned report
    reproduce rest resurface retain retrieve reveal revise revive reward rig ring rise roam rob
    room rope rule rush salvage sand saw scan scoop scrub sculpture seal search season seek seize
    sentence service shadow share sharpen shave shelter shine shovel showcase shuttle simmer
    skipper slate slay slice slide slurp smash smuggle snag snare sniff snorkel snowboard soak soar
    span spear specify speed splurge spread sprinkle sprint sprout squeeze stable stake stalk stamp
    steam step stick sting stow stretch strike string structure stuff style subscribe succeed
    summarize summon sup survey sustain sweep sweeten swim tag tailor tally tape target task
    tattoo telephone televise theme thread thrive ticket tile tint tip toast tote touch tout trace
    trail transcribe transfer translate transmit trap traverse treasure trot trust tuck twirl
    uncover undergo undertake unload unlock unwrap update upgrade upholster upload utilize vault
    venture verify videotape voice voyage wade wager wander weld wheel whip whisk wire witness
    worship wreck";

pub(super) const IRREGULAR_PASTS: &str = "
    ate eaten began begun bore bought bred brought built came caught chose chosen cost cut dealt
    drank drunk drew drawn drove driven dug dwelt fed flew flown found gave given got gotten grew
    grown held hid hidden hit hung kept laid led lent lit lost made met paid put ran read rode
    ridden sang sung sat saw seen sent set sewn shot shown slept sold sown spent spoke spoken spun
    stole stolen stood swam swum taught threw thrown took taken went gone woke won wore worn wove
    woven wrote written bound blew blown broke broken dove felt fell fought froze knelt leapt rang
    rose sank shone slid sped sprang struck stuck swept swung";

/// "Amy VERB the item" denies, doubts or compares.
const DENYING_VERBS: &str = "
    abandon abhor abjure discard disdain ditch dodge eschew forsake forswear renounce scorn
    snub veto abstain assume avoid ban believe boycott cancel decline deny despise detest
    differ disagree dislike dismiss disown dispute disqualify doubt dread envy escape evade exceed
    exclude fail fear forbid forget forgo guess hate hope ignore imagine lack loathe miss mistake
    neglect omit oppose outdo outlast outlive outnumber overtake pretend prohibit quit refuse regret
    reject replace resent resist rumor rumour seem shun skip spurn surpass swap think wish wonder
    abominate balk bar begrudge bypass cease condemn deplore deprive disallow disapprove disavow
    disbelieve discontinue discount disfavor disfavour disregard distrust dump eliminate exempt flee
    flout forfeit mistrust overlook refrain refute relinquish repudiate revile sacrifice shirk
    sidestep spit surrender waive withhold";

const SPEECH_VERBS: &str = "
    say said saying tell told claim assert declare remark exclaim insist reply respond testify
    mention whisper mutter shout swear swore allege confess admit affirm proclaim retort";

/// These go by their spelling, since "accountant" and "account" have one stem.
pub(super) const PEOPLE: &str = "
    person people man men woman women boy girl child children kid lady gentleman guy fellow chap
    individual adult teen teenager youngster someone somebody friend pal buddy colleague classmate
    roommate teammate partner spouse husband wife wives boyfriend girlfriend fiance mother father
    mom mum dad parent son daughter brother sister sibling twin cousin aunt uncle niece nephew
    grandmother grandfather grandson granddaughter boss rival enemy opponent owner keeper lover
    drinker eater smoker wearer driver rider reader player fan enthusiast hobbyist collector buyer
    seller shopper customer client guest visitor resident occupant tenant inhabitant islander
    villager citizen member student pupil scholar teacher professor tutor contestant competitor
    participant entrant candidate winner loser runner swimmer skier cyclist climber hiker sailor
    athlete boxer golfer dancer singer musician performer actor actress artist painter writer poet
    baker chef waiter waitress farmer gardener doctor dentist surgeon vet lawyer engineer architect
    scientist accountant banker clerk plumber carpenter mechanic electrician librarian journalist
    reporter photographer agent detective suspect witness passenger traveler traveller tourist
    employee worker manager patient patron diner vendor speaker presenter user holder landlord
    landlady lodger nemesis foe predecessor successor companion acquaintance coworker mate flatmate
    housemate fiancee sweetheart bride groom grandma grandpa grandparent grandchild godmother
    godfather stepmother stepfather relative assistant deputy employer servant mayor grower";

const PLACES: &str = "
    place position spot slot house home door seat chair space step rank floor storey story level
    lane stall booth room desk cabin cottage building apartment flat shelf rung plot berth turn row";

const THINGS: &str = "
    one thing item object piece kind sort style variety brand animal pet dog cat bird horse mouse
    car truck van boat bicycle bus plane shirt skirt hat coat jacket scarf shoe sock suit tie bottle
    glass cup mug plate bowl box basket vase bouquet bunch food meal dish lunch dinner breakfast
    supper dessert cake pie soup fruit juice wine beer flower tree hair eye music song band movie
    novel title game team club class course lesson session subject school college degree diploma
    job career profession hobby trip holiday event party meeting appointment project prize medal
    day night week month year hour minute morning afternoon evening birthday age height weight
    length width depth speed distance amount money fee fare point goal town city country state
    street road avenue lake river island mountain beach store office hotel table wall roof phone
    favorite favourite new old big small little long tall high deep wide heavy young good great
    main single whole full word letter surname family nationality side hand way bit lot part";

/// The stem of the noun for what a verb yields, where the two do not share one.
pub(crate) fn noun_of(verb: &str) -> Option<&'static str> {
    Some(match verb {
        "won" => "win",
        "lost" | "lose" | "loses" => "loss",
        "drew" | "drawn" => "draw",
        "sold" => "sale",
        "bought" => "purchas",
        "caught" => "catch",
        "threw" | "thrown" => "throw",
        "stole" | "stolen" => "steal",
        "died" => "death",
        _ => return None,
    })
}
