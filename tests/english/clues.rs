//! What single clues mean, and which must be reported.

use crate::check;

const STREET: &str = "House: 1, 2, 3, 4, 5\nName: Amy, Bob, Cara, Dev, Eli
Shirt: red, blue, green, black, white\nAge: 20, 25, 30, 35, 40
Drink: tea, coffee, milk, juice, water\nNationality: danish, swedish, french, irish, greek";

const MARKET: &str = "Buyers: Ann, Ben, Cleo, Dan\nFruits: apple, pear, cherry, fig
Prices: $900, $1,200, $1,500, $2,400\nDays: Monday, Tuesday, Thursday, Friday
Weights: 2 kg, 4 kg, 6 kg, 9 kg";

#[test]
fn rows_of_houses() {
    check(
        STREET,
        "Amy is at one of the ends. => Amy is one of (House[1], House[5])
        Amy is not in the middle. => Amy is not House[3]
        Eli is second from the right. => Eli is House[4]
        The Frenchman is on the far left. => french is House[1]
        Bob lives in the leftmost house. => Bob is House[1]
        Bob lives in house number two. => Bob is House[2]
        Cara is in an odd position. => Cara is one of (House[1], House[3], House[5])
        Cara lives in an even-numbered house. => Cara is one of (House[2], House[4])
        At the third position is the one who likes tea. => tea is House[3]
        In the first house they drink milk. => milk is House[1]
        Amy is directly left of Bob. => House(Bob) = House(Amy) + 1
        Amy lives somewhere to the right of the Dane. => House(Amy) > House(danish)
        Amy lives two houses to the left of Bob. => House(Bob) = House(Amy) + 2
        The milk drinker sits to Bob's immediate right. => House(milk) = House(Bob) + 1
        The person to the right of Amy drinks water. => House(water) = House(Amy) + 1
        Amy lives next to, and on the left of, Bob. => House(Bob) = House(Amy) + 1
        There are two houses between Amy and the Greek. => gap(House, Amy, greek) = 3
        There is at least one house between Amy and Bob. => gap(House, Amy, Bob) >= 2
        Amy and Bob are separated by one house. => gap(House, Amy, Bob) = 2
        Dev lives two doors down from Eli. => gap(House, Dev, Eli) = 2
        Dev lives next door to Eli. => gap(House, Dev, Eli) = 1
        Bob and the Dane are neighbours. => gap(House, Bob, danish) = 1
        Amy's neighbour drinks juice. => gap(House, juice, Amy) = 1
        The Dane has a neighbor who drinks water. => gap(House, danish, water) = 1
        Next to the Dane sits the tea drinker. => gap(House, tea, danish) = 1
        Dev and the Swede do not live next to each other. => not gap(House, Dev, swedish) = 1
        Amy is somewhere between Bob and Eli, in that order. => House(Amy) > House(Bob) and House(Eli) > House(Amy)
        The oldest is exactly to the left of the one drinking milk. => House(milk) = House(Age[40]) + 1
        Amy lives in a higher-numbered house than Bob. => House(Amy) > House(Bob)
        Amy lives in a house somewhere left of Bob. => House(Bob) > House(Amy)
        Amy has Bob on her immediate right. => House(Bob) = House(Amy) + 1
        Amy is left of Bob, but not necessarily next to him. => House(Bob) > House(Amy)
        Amy won. => ?
        Amy is at the end. => ?
        Amy's neighbour is not Danish. => ?",
    );
}

#[test]
fn joining_and_denying() {
    check(
        STREET,
        "Cara doesn't drink tea or coffee. => Cara is none of (tea, coffee)
        Cara is not Greek, nor is she 30. => Cara is not greek and Cara is not Age[30]
        Amy never drinks tea. => Amy is not tea
        Amy does not wear red but drinks tea. => Amy is not red and Amy is tea
        Amy is Irish, wears red and drinks tea. => Amy is irish and Amy is red and Amy is tea
        Amy is not the Dane in the red shirt. => Amy is not danish and danish is red
        Amy is older than Bob but not Cara. => Age(Bob) < Age(Amy) < Age(Cara)
        Amy is Irish, not Danish. => Amy is irish and Amy is not danish
        Amy wears blue. She is not Danish. => Amy is blue and Amy is not danish
        Amy, who isn't Irish, is older than Bob. => Age(Amy) > Age(Bob) and Amy is not irish
        The Dane in the red shirt drinks tea. => danish is tea and danish is red
        If Amy drinks tea, then Bob is Danish. => if Amy is tea then Bob is danish
        Amy drinks tea only if Bob is Danish. => if Amy is tea then Bob is danish
        Amy drinks tea unless Bob is Danish. => if Bob is not danish then Amy is tea
        Either Amy drinks tea or Bob is Danish. => Amy is tea xor Bob is danish
        Either Amy drinks tea or Bob is Danish, or both. => Amy is tea or Bob is danish
        Amy drinks tea or is Danish, but not both. => Amy is exactly one of (tea, danish)
        Amy and Bob are the Dane and the tea drinker, in some order. => match((Amy, Bob), (danish, tea))
        Amy and Bob drink tea and milk respectively. => Amy is tea and Bob is milk
        One of Amy and Bob is Danish and the other drinks tea. => match((Amy, Bob), (danish, tea))
        Amy and Bob are not both Danish. => not (Amy is danish and Bob is danish)
        Age(Amy) + Age(Bob) = 45 => Age(Amy) + Age(Bob) = 45",
    );
}

#[test]
fn magazine_forms_and_amounts() {
    check(
        MARKET,
        "Ann is either the fig buyer or the one who paid $900. => Ann is exactly one of (fig, Prices[$900])
        Neither Ann nor the pear buyer came on Monday. => Ann is not Monday and pear is not Monday and Ann is not pear
        Of Ann and Ben, one bought cherries and the other paid 1200 dollars. => match((Ann, Ben), (cherry, Prices[$1,200]))
        The four buyers are Ann, Ben, the fig buyer and the Monday shopper. => distinct(Ann, Ben, fig, Monday)
        Ann, the fig buyer and the Friday shopper are three different people. => distinct(Ann, fig, Friday)
        Ann paid $300 more than Ben. => Prices(Ann) = Prices(Ben) + 300
        Ann paid three hundred dollars less than Ben. => Prices(Ben) = Prices(Ann) + 300
        Ann paid at least $600 more than Ben. => Prices(Ann) >= Prices(Ben) + 600
        Ann paid twice as much as Ben. => Prices(Ann) = 2 * Prices(Ben)
        Ann paid no more than Ben. => not Prices(Ann) > Prices(Ben)
        Ben spent less than $1,300. => Ben is one of (Prices[$900], Prices[$1,200])
        The fig was less expensive than the pear. => Prices(pear) > Prices(fig)
        The apple was the cheapest. => apple is Prices[$900]
        Ann's purchase weighs 2000 grams more than Ben's. => Weights(Ann) = Weights(Ben) + 2
        Ann's bag is lighter than Dan's by 5 kilos. => Weights(Dan) = Weights(Ann) + 5
        The fig was bought the day after the pear. => Days(fig) = Days(pear) + 1
        Dan shopped two days later than whoever paid $900. => Days(Dan) = Days(Prices[$900]) + 2
        Ann and Ben shopped on consecutive days. => abs(Days(Ann) - Days(Ben)) = 1
        Ann and Ben shopped 3 days apart. => abs(Days(Ann) - Days(Ben)) = 3
        Ann shopped earlier in the week than Ben. => Days(Ben) > Days(Ann)
        Ann paid a couple of dollars more than Ben. => ?
        Ann's bag is a stone heavier than Ben's. => ?
        It was Ann who bought the fig. => Ann is fig
        Ann didn't buy the fig; Ben did. => Ann is not fig and Ben is fig
        Ann has more than Ben. => ?
        Ann is older than Ben. => ?
        Ann has more cats than Ben. => ?
        Ann paid $1,000. => ?",
    );
    check(
        "Bakers: Al, Bo, Cy\nTreats: fudge, pecan pie, buns\nFinish: 1st, 2nd, 3rd\nPrices: 50¢, 75¢, $1",
        "Al baked the pie. => Al is \"pecan pie\"
        The winner charged a quarter more than Bo. => Prices(Finish[1st]) = Prices(Bo) + 25
        Cy was the runner-up. => Cy is Finish[2nd]
        Al did not win. => Al is not Finish[1st]
        Al beat Bo by two places. => Finish(Bo) = Finish(Al) + 2",
    );
    check(
        "Guests: Ann, Ben, Cleo\nTimes: 11:30am, 12:15pm, 1:00pm\nDates: May 30, June 1, June 4
        Wins: 3, 4, 5\nLosses: 4, 5, 6",
        "Ann arrived 45 minutes before Ben. => Times(Ben) = Times(Ann) + 45
        Ann came an hour and a half after Ben. => Times(Ann) = Times(Ben) + 90
        Ann arrived at 1 p.m. => Ann is Times[1:00pm]
        Ann arrived before noon. => Ann is Times[11:30am]
        Ann visited 2 days after Ben. => Dates(Ann) = Dates(Ben) + 2
        Ann visited on the 4th of June. => Ann is \"June 4\"
        The guest with four wins has 5 losses. => Wins[4] is Losses[5]
        Ann has 2 fewer losses than Ben. => Losses(Ben) = Losses(Ann) + 2
        Ann finished 2 wins behind Ben. => Wins(Ben) = Wins(Ann) + 2
        Ann didn't end up with 3 wins. => Ann is not Wins[3]
        Ann has 6 wins. => ?
        Ann has 4. => ?",
    );
}

#[test]
fn typos_are_mended() {
    check(
        STREET,
        "Bbo drinks cofee. => Bob is coffee
        AMY DRINKS TEA. => Amy is tea
        Amy is nto the Dane. => Amy is not danish
        Amy doesnt drink tea. => Amy is not tea
        Amy is lft of the red shirt. => House(red) > House(Amy)
        Amy is yonger than Bob. => Age(Bob) > Age(Amy)",
    );
}

#[test]
fn nothing_is_dropped_in_silence() {
    let clues = "Amy hates tea|Amy probably drinks tea|Amy drinks tea when it rains
        |Amy drinks tea unless it rains|Amy admires the Dane|The Dane likes Bob
        |Amy's sister drinks tea|Amy flouts tea|Amy is taller than Bob|Amy lives near the Dane
        |Amy lives opposite the Dane|Amy drinks tea and plays chess|Amy used to drink tea
        |Amy thinks Bob drinks tea|Amy no longer drinks tea|Amy is allergic to milk
        |Amy drinks tea and Bob drinks milk or Cara is Danish|Amy is friends with the tea drinker
        |Zed drinks tea|Amy drinks cocoa|Amy is 33|Amy drinks anything like tea
        |Amy lives by the red house|The person who admires Amy drinks tea
        |Amy is the nemesis of the Dane|Amy drinks tea, which annoys everyone
        |Amy drinks more tea than Bob|Amy borrowed the red shirt from Bob|Amy and Zed drink tea
        |Amy ostensibly drinks tea|Amy drinks tea. Pigs fly
        |Amy lives far from the red house|He drinks tea
        |Amy is not necessarily Danish|Amy does not always drink tea
        |The one in house 1 is the best cook|Amy is the tallest|Amy gave up tea|Amy rarely wears red|Amy is as old as Bob|Amy can't stand tea or chess
        |The person who shuns tea is Amy|The person who eschews tea is Amy
        |Amy lives downwind of the red house|Amy sold her red shirt to the Dane|Does Amy drink tea?";
    let cases: Vec<_> = clues.split('|').map(|clue| format!("{}. => ?", clue.trim())).collect();
    check(STREET, &cases.join("\n"));
}

#[test]
fn times_that_count_backwards_are_not_compared_as_if_they_ran_forwards() {
    let read = |years: &str| {
        let text =
            format!("Finds: vase, coin\nYears: {years}\n1. The vase is earlier than the coin.");
        logigrid::english::read(&text, &logigrid::english::ReadOptions::new())
    };
    let vase = |years| crate::solved(&read(years).unwrap().puzzle).remove(0);
    assert_eq!(vase("100, 300"), "vase, 100");
    for years in ["100 BC, 300 BC", "100 B.C.E, 300 B.C.E", "10 years ago, 30 years ago"] {
        assert_eq!(vase(years), format!("vase, {}", years.split(", ").last().unwrap()));
    }
    assert!(read("100 mya, 300 mya").is_err());
}

#[test]
fn one_who_is_served_shares_a_row_with_the_one_who_serves() {
    check(
        "Plaintiffs: Ayers, Boyle\nLawyers: Finn, Gold\nCases: fraud, libel",
        "Gold's client is Boyle. => Gold is Boyle
        Ayers hired Finn. => Ayers is Finn
        Ayers admires Finn. => ?",
    );
}

#[test]
fn asides_neighbours_and_clauses_that_are_cut_short() {
    crate::check(
        "House: 1, 2, 3, 4\nName: Al, Bo, Cy, Di\nColor: red, blue, pink, gray\nPet: cat, dog, eel, fox",
        "Al lives in the red house, which is the first one. => Al is red and red is House[1]
        Al does not live in the red house, which is the first one. => Al is not red and red is House[1]
        Al's neighbours are Bo and Cy. => gap(House, Al, Bo) = 1 and gap(House, Al, Cy) = 1
        Al lives between Bo and Cy, next to both of them. => gap(House, Al, Bo) = 1 and gap(House, Al, Cy) = 1
        Al is an immediate neighbour of Bo. => gap(House, Al, Bo) = 1
        Al lives to the immediate right of Bo. => House(Al) = House(Bo) + 1
        Either Al or the cat owner lives in the red house, or both. => Al is red or cat is red
        Al does not live in house 1 unless the cat owner does. => if Al is House[1] then cat is House[1]
        Al cannot be in house 1 or house 4. => Al is none of (House[1], House[4])
        Al, whose pet is not the cat or the dog, lives in house 1. => Al is House[1] and Al is none of (cat, dog)
        Al lives between the other two. => ?
        Al and his pet live in house 2. => Al is House[2]
        Al and his sister live in house 2. => ?",
    );
}

#[test]
fn everyday_turns_of_phrase() {
    check(
        "Name: Amy, Bo, Cy\nPet: cat, dog, eel\nAge: 7, 8, 9\nFloor: 1, 2, 3",
        "Amy doesn't have the cat either. => Amy is not cat
        Of course, Amy has the cat, though. => Amy is cat
        Amy has no cat, and neither does Bo. => Amy is not cat and Bo is not cat
        Amy has no cat. Neither does Bo. => Amy is not cat and Bo is not cat
        Amy has the cat, and neither does Bo. => ?
        Amy has the cat, and Bo the dog. => Amy is cat and Bo is dog
        Amy chose the cat instead of the dog. => Amy is cat
        Amy has anything but the cat. => Amy is not cat
        Amy has something other than the cat or the dog. => Amy is eel
        Unlike Bo, Amy has the cat. => Amy is cat
        Amy is 7, so she is not the oldest of them all. => Amy is Age[7]
        Amy is not as old as Bo. => Age(Amy) < Age(Bo)
        Amy is Bo's senior by two years. => Age(Amy) = Age(Bo) + 2
        Amy is on a higher floor than Bo but a lower one than Cy. => Floor(Amy) = 2 and Floor(Bo) = 1
        Amy always chooses the cat. => Amy is cat
        Amy does not always choose the cat. => ?",
    );
}
