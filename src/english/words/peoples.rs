//! The words for a country, its adjective and its people, any of which may stand for another.

const PEOPLES: &str = "
    america american usa, argentina argentine argentinian, australia australian aussie,
    austria austrian, belgium belgian, brazil brazilian, britain british brit briton,
    bulgaria bulgarian, canada canadian, chile chilean, china chinese, colombia colombian,
    croatia croatian croat, cuba cuban, czechia czech, denmark danish dane, egypt egyptian,
    england english englishman englishwoman, estonia estonian, ethiopia ethiopian,
    finland finnish finn, france french frenchman frenchwoman, germany german, ghana ghanaian,
    greece greek, holland netherlands dutch dutchman dutchwoman, hungary hungarian,
    iceland icelandic icelander, india indian, indonesia indonesian, iran iranian, iraq iraqi,
    ireland irish irishman irishwoman, israel israeli, italy italian, jamaica jamaican,
    japan japanese, kenya kenyan, korea korean, latvia latvian, lebanon lebanese,
    malaysia malaysian, mexico mexican, morocco moroccan, nepal nepalese nepali, nigeria nigerian,
    norway norwegian, pakistan pakistani, peru peruvian, philippines filipino filipina,
    poland polish pole, portugal portuguese, romania romanian, russia russian,
    scotland scottish scot scotsman scotswoman, serbia serbian serb, slovakia slovakian slovak,
    spain spanish spaniard, sweden swedish swede, switzerland swiss, thailand thai,
    turkey turkish turk, ukraine ukrainian ukranian, venezuela venezuelan, vietnam vietnamese,
    wales welsh welshman welshwoman";

/// All the words for the people that `word` names.
pub(crate) fn kindred(word: &str) -> Option<std::str::SplitWhitespace<'static>> {
    let all = Some(PEOPLES).filter(|all| all.contains(word))?;
    all.split(',').map(str::split_whitespace).find(|words| words.clone().any(|known| known == word))
}
