//! The themes. A story sets the scene, and says nothing that a solver needs.

use super::{Theme, Topic};
use crate::generate::PuzzleKind::{Grid, Houses, Knights, Whodunit};

const PLACES: &str = "1, 2, 3, 4, 5, 6, 7, 8, 9, 10";

pub(super) const THEMES: [Theme; 12] = [
    Theme {
        name: "bakery",
        kind: Grid,
        title: "The village cake sale",
        story: "The church roof was leaking again, so {} bakers came to the rescue. By noon \
                nothing was left but crumbs, and the treasurer had lost her notes.",
        row: ["baker", "bakers"],
        topics: &[
            Topic(
                "Price",
                "$4, $5, $6, $7, $8, $9, $10, $11, $12, $13",
                "is: charged {}; is not: did not charge {}; less: charged less than; \
                 more: charged more than; less by: charged {} less than; more by: charged {} more than; \
                 apart: charged {} more or less than",
            ),
            Topic(
                "Cake",
                "brownies, cheesecake, cupcakes, eclairs, flapjacks, gingerbread, macarons, \
                 muffins, scones, strudel",
                "is: made the {}; is not: did not make the {}",
            ),
            Topic(
                "Flavour",
                "almond, cherry, cinnamon, coconut, fig, hazelnut, honey, lemon, plum, vanilla",
                "is: used {}; is not: did not use {}",
            ),
        ],
    },
    Theme {
        name: "auction",
        kind: Grid,
        title: "Going, going, gone",
        story: "When the old manor was cleared, {} collectors drove home with a treasure apiece. \
                The auctioneer remembers the day well, though only in scraps.",
        row: ["collector", "collectors"],
        topics: &[
            Topic(
                "Bid",
                "$150, $200, $250, $300, $350, $400, $450, $500, $550, $600",
                "is: paid {}; is not: did not pay {}; less: paid less than; more: paid more than; \
                 less by: paid {} less than; more by: paid {} more than; \
                 apart: paid {} more or less than; name: sum",
            ),
            Topic(
                "Antique",
                "barometer, birdcage, clock, compass, globe, gramophone, mirror, tapestry, teapot, \
                 typewriter",
                "noun: the winner of the {}; is: bought the {}; is not: did not buy the {}",
            ),
            Topic(
                "Vehicle",
                "camper, convertible, hatchback, jeep, limousine, minibus, pickup, taxi, tractor, van",
                "noun: the {} driver; is: drove the {}; is not: did not drive the {}",
            ),
        ],
    },
    Theme {
        name: "hotel",
        kind: Grid,
        title: "The Seaview Hotel",
        story: "Last May {} guests signed the register of the Seaview Hotel. Then a gull knocked \
                the inkwell over it, and the porter must piece the page together from memory.",
        row: ["guest", "guests"],
        topics: &[
            Topic(
                "Arrival",
                "3rd, 5th, 7th, 9th, 11th, 13th, 15th, 17th, 19th, 21st",
                "is: arrived on the {}; is not: did not arrive on the {}; less: arrived earlier than; \
                 more: arrived later than; less by: arrived {} before; more by: arrived {} after; \
                 apart: arrived {} before or after; unit: day; units: days; name: date",
            ),
            Topic(
                "Room",
                "Anchor, Beacon, Coral, Dolphin, Harbour, Lagoon, Mermaid, Oyster, Pebble, Starfish",
                "noun: the guest in the {} Room; is: stayed in the {} Room; \
                 is not: did not stay in the {} Room",
            ),
            Topic(
                "Breakfast",
                "bagels, crumpets, eggs, granola, kippers, pancakes, porridge, toast, waffles, yoghurt",
                "is: ordered {}; is not: did not order {}",
            ),
        ],
    },
    Theme {
        name: "hiking",
        kind: Grid,
        title: "Tales from the trail",
        story: "Back at the lodge, {} hikers are drying their socks by the fire. They are all \
                talking at once, and the warden is trying to fill in the logbook.",
        row: ["hiker", "hikers"],
        topics: &[
            Topic(
                "Distance",
                "4 miles, 6 miles, 8 miles, 10 miles, 12 miles, 14 miles, 16 miles, 18 miles, \
                 20 miles, 22 miles",
                "is: walked {}; is not: did not walk {}; less: walked fewer miles than; \
                 more: walked farther than; less by: walked {} less than; \
                 more by: walked {} farther than; apart: walked {} more or less than; \
                 unit: mile; units: miles",
            ),
            Topic(
                "Animal",
                "badger, beaver, deer, eagle, fox, hare, heron, lynx, marmot, otter",
                "is: spotted the {}; is not: did not spot the {}",
            ),
            Topic(
                "Trail",
                "Aspen, Boulder, Canyon, Fern, Glacier, Juniper, Lake, Meadow, Ridge, Summit",
                "noun: the hiker on the {} Trail; is: took the {} Trail; \
                 is not: did not take the {} Trail",
            ),
        ],
    },
    Theme {
        name: "books",
        kind: Grid,
        title: "First novels",
        story: "The festival has put {} authors on one stage to talk about their first novels. \
                The chair has left her cards on the train, and would be glad of your help.",
        row: ["author", "authors"],
        topics: &[
            Topic(
                "Debut",
                "2006, 2008, 2010, 2012, 2014, 2016, 2018, 2020, 2022, 2024",
                "is: debuted in {}; is not: did not debut in {}; less: debuted earlier than; \
                 more: debuted later than; less by: debuted {} before; more by: debuted {} after; \
                 apart: debuted {} before or after; unit: year; units: years; name: year",
            ),
            Topic(
                "Genre",
                "allegory, comedy, fable, fantasy, mystery, romance, saga, satire, thriller, western",
                "noun: the author of the {}; is: wrote the {}; is not: did not write the {}",
            ),
            Topic(
                "Workplace",
                "attic, barn, cafe, caravan, cellar, greenhouse, kitchen, library, lighthouse, shed",
                "is: works in the {}; is not: does not work in the {}",
            ),
        ],
    },
    Theme {
        name: "garden",
        kind: Grid,
        title: "The allotment harvest",
        story: "All summer {} gardeners have fed and fussed over their potatoes. The scales have \
                spoken, but the wind has carried off the judge's cards.",
        row: ["gardener", "gardeners"],
        topics: &[
            Topic(
                "Weight",
                "20 kg, 25 kg, 30 kg, 35 kg, 40 kg, 45 kg, 50 kg, 55 kg, 60 kg, 65 kg",
                "is: harvested {}; is not: did not harvest {}; less: harvested less than; \
                 more: harvested more than; less by: harvested {} less than; \
                 more by: harvested {} more than; apart: harvested {} more or less than",
            ),
            Topic(
                "Secret",
                "bonemeal, clover, compost, eggshells, molasses, nettles, rainwater, seaweed, straw, \
                 wood ash",
                "is: swears by {}; is not: does not swear by {}",
            ),
            Topic(
                "Pest",
                "aphids, beetles, caterpillars, crows, mice, moles, pigeons, rabbits, slugs, squirrels",
                "is: battled {}; is not: did not battle {}",
            ),
        ],
    },
    Theme {
        name: "street",
        kind: Houses,
        title: "Lantern Street",
        story: "Lantern Street has just {} houses, all in a row. The new postman has a bag full of \
                parcels, and nothing to go on but gossip.",
        row: ["neighbour", "neighbours"],
        topics: &[
            Topic(
                "House",
                PLACES,
                "noun: the neighbour in house {}; is: lives in house {}; \
                 is not: does not live in house {}; \
                 less: lives somewhere to the left of; more: lives somewhere to the right of; \
                 just less: lives directly to the left of; just more: lives directly to the right of; \
                 less by: lives {} to the left of; more by: lives {} to the right of; \
                 next to: lives next to; apart: lives {} away from; unit: house; units: houses",
            ),
            Topic(
                "Pet",
                "canary, cat, dog, ferret, gecko, goldfish, hamster, parrot, rabbit, tortoise",
                "noun: the {} owner; is: owns the {}; is not: does not own the {}",
            ),
            Topic(
                "Drink",
                "cider, cocoa, coffee, cola, juice, kefir, lemonade, milk, tea, water",
                "noun: the {} drinker; is: drinks {}; is not: does not drink {}",
            ),
        ],
    },
    Theme {
        name: "market",
        kind: Houses,
        title: "The night market",
        story: "At dusk {} traders set up their stalls in a row along the quay. The inspector has \
                come to collect the rents, and has left his plan at the office.",
        row: ["trader", "traders"],
        topics: &[
            Topic(
                "Stall",
                PLACES,
                "noun: the trader at stall {}; is: runs stall {}; is not: does not run stall {}; \
                 less: works somewhere to the left of; more: works somewhere to the right of; \
                 just less: works directly to the left of; just more: works directly to the right of; \
                 less by: works {} to the left of; more by: works {} to the right of; \
                 next to: works next to; apart: works {} away from; unit: stall; units: stalls",
            ),
            Topic(
                "Goods",
                "candles, cheese, dumplings, honey, kites, noodles, pottery, soap, spices, sweets",
                "is: sells {}; is not: does not sell {}; name: goods",
            ),
            Topic(
                "Hat",
                "beanie, beret, boater, bonnet, bowler, cap, fedora, fez, sombrero, trilby",
                "noun: the trader in the {}; is: wears the {}; is not: does not wear the {}",
            ),
        ],
    },
    Theme {
        name: "island",
        kind: Knights,
        title: "At the crossroads",
        story: "You have lost your way on the famous island, and at a crossroads you meet {} of its \
                people. Before you ask the way, you had better find out whom to believe.",
        row: ["islander", "islanders"],
        topics: &[Topic("Kind", "knight, knave", "")],
    },
    Theme {
        name: "masquerade",
        kind: Knights,
        title: "The masked ball",
        story: "It is almost midnight at the masked ball, and {} dancers have gathered by the \
                fountain. Can you see through their masks before the clock strikes?",
        row: ["dancer", "dancers"],
        topics: &[Topic("Kind", "sage, jester", "")],
    },
    Theme {
        name: "manor",
        kind: Whodunit,
        title: "The missing sapphire",
        story: "The lights went out at dinner, and when they came on again the sapphire was gone. \
                The inspector has called {} suspects to the library to hear what they have to say.",
        row: ["suspect", "suspects"],
        topics: &[Topic("Role", "innocent, guilty", "")],
    },
    Theme {
        name: "embassy",
        kind: Whodunit,
        title: "A leak at the embassy",
        story: "The ambassador's secrets keep turning up in the morning papers. Only {} clerks have \
                a key to the safe, and you have been sent to question them.",
        row: ["clerk", "clerks"],
        topics: &[Topic("Role", "patriot, spy", "")],
    },
];
