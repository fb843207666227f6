//! Random damage to bytes, and to JSON.

use gloamkeep::rng::Rng;
use serde_json::Value;

const EDGES: [i64; 14] =
    [-2147483648, -99, -1, 0, 1, 2, 9, 99, 127, 255, 65535, 1048575, 2147483647, 4294967295];

pub fn bytes(bytes: &mut Vec<u8>, rng: &mut Rng) {
    // The heading is a small part of a file, and decides the most.
    let reach = if rng.percent(30) { bytes.len().min(200) } else { bytes.len() };
    let at = rng.index(reach);
    let end = bytes.len().min(at + 1 + rng.index(40));
    match rng.below(5) {
        0 => bytes.truncate(at),
        1 => drop(bytes.drain(at..end)),
        2 => drop(bytes.splice(at..at, bytes[at..end].repeat(1 + rng.index(500)))),
        3 => bytes[at] = *rng.pick(b"0189 \n\r\0\"[{\xff").unwrap(),
        _ => bytes[at] ^= 1 << rng.below(8),
    }
}

/// Changes a value or two in one of the first lines that are JSON, which hold the most.
pub fn json_line(bytes: &mut Vec<u8>, rng: &mut Rng) {
    let mut lines: Vec<_> = str::from_utf8(bytes).unwrap().lines().map(str::to_owned).collect();
    let index = if rng.percent(70) { 1 } else { 1 + rng.index(lines.len() - 1) };
    let mut value: Value = serde_json::from_str(&lines[index]).unwrap();
    for _ in 0..=rng.below(2) {
        json(if index == 1 && rng.percent(80) { &mut value["view"] } else { &mut value }, rng);
    }
    lines[index] = value.to_string();
    *bytes = lines.join("\n").into();
}

/// Changes one value, and mostly keeps its type, so that the result gets past the parser.
pub fn json(value: &mut Value, rng: &mut Rng) {
    match value {
        Value::Object(fields) if !fields.is_empty() => {
            let index = rng.index(fields.len());
            json(fields.values_mut().nth(index).unwrap(), rng);
        }
        Value::Array(items) if !items.is_empty() => {
            let (index, other) = (rng.index(items.len()), rng.index(items.len()));
            match rng.below(12) {
                0 => items.clear(),
                1 => drop(items.remove(index)),
                2 => items.push(items[index].clone()),
                3 => items.swap(index, other),
                4 | 5 => swap_a_field(items, [index, other], rng),
                _ => json(&mut items[index], rng),
            }
        }
        Value::String(text) if text.is_ascii() && !text.is_empty() => {
            let (at, symbol) = (rng.index(text.len()), char::from(32 + rng.below(95) as u8));
            text.replace_range(at..=at, &symbol.to_string());
        }
        Value::Number(number) if rng.percent(50) => {
            *value = number.as_i64().unwrap_or(0).saturating_add(rng.range(-9..=9).into()).into();
        }
        Value::Bool(flag) => *flag ^= true,
        _ => *value = (*rng.pick(&EDGES).unwrap()).into(),
    }
}

/// Gives, say, one monster the kind or the mind of another.
fn swap_a_field(items: &mut [Value], pair: [usize; 2], rng: &mut Rng) {
    if let Ok([Value::Object(one), Value::Object(other)]) = items.get_disjoint_mut(pair) {
        let index = rng.index(one.len());
        if let Some((a, b)) = one.values_mut().zip(other.values_mut()).nth(index) {
            std::mem::swap(a, b);
        }
    }
}
