//! Just enough JSON for Ergon's protocol, because a contest's build cannot download a crate.
#![allow(dead_code, unused_macros)]

use std::collections::BTreeMap;
use std::fmt::{self, Display, Formatter, Write};
use std::iter::Peekable;
use std::str::Chars;

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Json {
    #[default]
    Null,
    Bool(bool),
    Number(f64),
    Text(String),
    List(Vec<Json>),
    Object(BTreeMap<String, Json>),
}

impl Json {
    /// It trusts the text to be valid, as all of Ergon's is.
    pub fn parse(text: &str) -> Json {
        value(&mut text.chars().peekable())
    }

    pub fn object<const N: usize>(entries: [(&str, Json); N]) -> Json {
        Json::Object(entries.into_iter().map(|(key, value)| (key.to_string(), value)).collect())
    }

    /// What a key holds, as any type. Where it is missing, that type's default.
    pub fn get<T: Wire>(&self, key: &str) -> T {
        match self {
            Json::Object(entries) => entries.get(key).map(T::read).unwrap_or_default(),
            _ => T::default(),
        }
    }
}

fn value(input: &mut Peekable<Chars>) -> Json {
    while input.next_if(|c| c.is_whitespace() || ",:".contains(*c)).is_some() {}
    if input.next_if_eq(&'"').is_some() {
        return Json::Text(text(input));
    }
    if input.next_if_eq(&'[').is_some() {
        return Json::List(items(input, ']', value));
    }
    if input.next_if_eq(&'{').is_some() {
        let entry = |input: &mut Peekable<Chars>| (String::read(&value(input)), value(input));
        return Json::Object(items(input, '}', entry).into_iter().collect());
    }
    let word: String = std::iter::from_fn(|| input.next_if(|c| !",]}".contains(*c))).collect();
    match word.trim() {
        "true" => Json::Bool(true),
        "false" => Json::Bool(false),
        other => other.parse().map_or(Json::Null, Json::Number),
    }
}

fn items<T>(input: &mut Peekable<Chars>, end: char, item: fn(&mut Peekable<Chars>) -> T) -> Vec<T> {
    let mut items = Vec::new();
    while input.peek().is_some() && input.next_if_eq(&end).is_none() {
        items.push(item(input));
    }
    items
}

fn text(input: &mut Peekable<Chars>) -> String {
    let mut text = String::new();
    while let Some(c) = input.next().filter(|c| *c != '"') {
        text.push(if c == '\\' { escaped(input) } else { c });
    }
    text
}

fn escaped(input: &mut Peekable<Chars>) -> char {
    match input.next().unwrap_or_default() {
        'n' => '\n',
        'r' => '\r',
        't' => '\t',
        'b' => '\u{8}',
        'f' => '\u{c}',
        'u' => {
            let code = u32::from_str_radix(&input.take(4).collect::<String>(), 16);
            code.ok().and_then(char::from_u32).unwrap_or(char::REPLACEMENT_CHARACTER)
        }
        other => other,
    }
}

impl Display for Json {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        match self {
            Json::Null => out.write_str("null"),
            Json::Bool(value) => write!(out, "{value}"),
            Json::Number(value) => write!(out, "{value:?}"),
            Json::Text(text) => {
                out.write_char('"')?;
                for c in text.chars() {
                    match c {
                        '"' | '\\' | '\0'..='\u{1f}' => write!(out, "\\u{:04x}", c as u32)?,
                        _ => out.write_char(c)?,
                    }
                }
                out.write_char('"')
            }
            Json::List(items) => {
                let items: Vec<_> = items.iter().map(Json::to_string).collect();
                write!(out, "[{}]", items.join(","))
            }
            Json::Object(entries) => {
                let entry = |(key, value): (&String, &Json)| format!("{}:{value}", key.write());
                write!(out, "{{{}}}", entries.iter().map(entry).collect::<Vec<_>>().join(","))
            }
        }
    }
}

/// A type that can be sent. Whatever does not fit it reads as its default.
pub trait Wire: Default {
    fn read(json: &Json) -> Self;
    fn write(&self) -> Json;
}

macro_rules! wire {
    ($type:ty $(where $item:ident)?, $pattern:pat => $read:expr, $this:ident => $write:expr) => {
        impl$(<$item: Wire>)? Wire for $type {
            #[allow(unreachable_patterns)]
            fn read(json: &Json) -> Self {
                match json {
                    $pattern => $read,
                    _ => Self::default(),
                }
            }
            fn write(&$this) -> Json {
                $write
            }
        }
    };
}

wire!(Json, json => json.clone(), self => self.clone());
wire!(bool, Json::Bool(value) => *value, self => Json::Bool(*self));
wire!(f64, Json::Number(value) => *value, self => Json::Number(*self));
wire!(i64, Json::Number(value) => *value as i64, self => Json::Number(*self as f64));
wire!(String, Json::Text(text) => text.clone(), self => Json::Text(self.clone()));
wire!(Option<T> where T, json => (*json != Json::Null).then(|| T::read(json)),
    self => self.as_ref().map_or(Json::Null, T::write));
wire!(Vec<T> where T, Json::List(items) => items.iter().map(T::read).collect(),
    self => Json::List(self.iter().map(T::write).collect()));
wire!(BTreeMap<String, T> where T,
    Json::Object(entries) => entries.iter().map(|(key, value)| (key.clone(), T::read(value))).collect(),
    self => Json::Object(self.iter().map(|(key, value)| (key.clone(), value.write())).collect()));

macro_rules! wire_enum {
    ($name:ident { $($variant:ident: $text:literal),* }) => {
        impl Wire for $name {
            fn read(json: &Json) -> Self {
                match String::read(json).as_str() {
                    $($text => Self::$variant,)*
                    _ => Self::default(),
                }
            }
            fn write(&self) -> Json {
                Json::Text(match self { $(Self::$variant => $text,)* }.to_string())
            }
        }
    };
}

/// After each field's key, whether it is left out when it is None.
macro_rules! wire_struct {
    ($name:ident { $($field:ident: $key:literal $optional:literal),* }) => {
        impl Wire for $name {
            fn read(json: &Json) -> Self {
                Self { $($field: json.get($key)),* }
            }
            fn write(&self) -> Json {
                let mut entries = std::collections::BTreeMap::new();
                $(match self.$field.write() {
                    Json::Null if $optional => {}
                    value => drop(entries.insert($key.to_string(), value)),
                })*
                Json::Object(entries)
            }
        }
    };
}

#[allow(unused_imports)]
pub(crate) use {wire_enum, wire_struct};
