//! Certificates as JSON.

mod steps;

use logigrid_core::certificate::Claim;
use logigrid_core::{Certificate, Decimal, Error, Fault, FaultKind, Name, Value};
use serde::{Deserialize, Serialize};

use crate::input::ReadError;
use crate::json::{self, Json};
use crate::text::{ToText, parse_expr};
use steps::StepJson;

const FORMAT: &str = "logigrid-certificate";
const VERSION: u32 = 1;

impl Json for Certificate {
    fn to_json(&self) -> Result<String, Error> {
        json::write(FORMAT, VERSION, &CertificateJson::new(self)?)
    }

    fn from_json(text: &str) -> Result<Self, ReadError> {
        Ok(json::read::<CertificateJson>(text, FORMAT, VERSION)?.build()?)
    }
}

/// A certificate's fields, alone or inside another document.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct CertificateJson {
    claim: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    question: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    answer: Option<AnswerJson>,
    #[serde(skip_serializing_if = "Option::is_none")]
    value: Option<String>,
    choices: Vec<Vec<String>>,
    rules: Vec<String>,
    solutions: Vec<Vec<u32>>,
    steps: Vec<StepJson>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum AnswerJson {
    Nothing,
    Truth(bool),
    Number(String),
    Item(String),
}

impl CertificateJson {
    pub(crate) fn new(certificate: &Certificate) -> Result<Self, Error> {
        let (question, answer, value) = match &certificate.claim {
            Claim::Forced { question, answer } => {
                (Some(question.to_text()?), Some(AnswerJson::new(answer)?), None)
            }
            Claim::Best { value } => (None, None, Some(value.to_string())),
            _ => (None, None, None),
        };
        let parts = |name: &Vec<Name>| name.iter().map(Name::to_string).collect();
        Ok(Self {
            claim: certificate.claim.as_str().into(),
            question,
            answer,
            value,
            choices: certificate.choices.iter().map(parts).collect(),
            rules: certificate.rules.clone(),
            solutions: certificate.solutions.clone(),
            steps: certificate.steps.iter().cloned().map(StepJson).collect(),
        })
    }

    pub(crate) fn build(self) -> Result<Certificate, Error> {
        let claim = match (self.claim.as_str(), self.question, self.answer, self.value) {
            ("solution", None, None, None) => Claim::Solution,
            ("unique", None, None, None) => Claim::Unique,
            ("none", None, None, None) => Claim::None,
            ("all", None, None, None) => Claim::All,
            ("forced", Some(question), Some(answer), None) => {
                let question =
                    parse_expr(&question).map_err(|error| in_field("question", error.into()))?;
                Claim::Forced { question, answer: answer.build()? }
            }
            ("best", None, None, Some(value)) => Claim::Best { value: number("value", &value)? },
            _ => {
                let message = "the claim and its fields do not fit; write `solution`, `unique`, \
                    `none` or `all` alone, `forced` with `question` and `answer`, or `best` with `value`";
                return Err(in_field("claim", Error::invalid(FaultKind::Syntax, message)));
            }
        };
        let mut certificate = Certificate::new(claim);
        let parts = |name: &Vec<String>| name.iter().map(Name::from).collect();
        certificate.choices = self.choices.iter().map(parts).collect();
        certificate.rules = self.rules;
        certificate.solutions = self.solutions;
        certificate.steps = self.steps.into_iter().map(|step| step.0).collect();
        Ok(certificate)
    }
}

impl AnswerJson {
    fn new(answer: &Value) -> Result<Self, Error> {
        match answer {
            Value::Nothing => Ok(Self::Nothing),
            Value::Truth(truth) => Ok(Self::Truth(*truth)),
            Value::Number(number) => Ok(Self::Number(number.to_string())),
            Value::Item(name) => Ok(Self::Item(name.to_string())),
            _ => Err(Error::invalid(
                FaultKind::Argument,
                "a forced answer cannot be open; give its value",
            )),
        }
    }

    fn build(self) -> Result<Value, Error> {
        Ok(match self {
            Self::Nothing => Value::Nothing,
            Self::Truth(truth) => Value::Truth(truth),
            Self::Number(digits) => Value::Number(number("answer", &digits)?),
            Self::Item(name) => Value::Item(name.into()),
        })
    }
}

fn number(field: &str, digits: &str) -> Result<Decimal, Error> {
    digits.parse().map_err(|error| in_field(field, error))
}

/// The same faults, placed by the field's name and not within its own text.
fn in_field(field: &str, error: Error) -> Error {
    let faults = error
        .faults()
        .iter()
        .map(|fault| Fault::new(fault.kind, &fault.message).within(format!("the field `{field}`")));
    Error::Invalid(faults.collect())
}
