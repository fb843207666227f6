//! JSON merge patches (RFC 7396), in which `null` and a missing field mean the same.

use serde_json::{Map, Value};

/// The patch that turns `old` into `new`.
pub fn between(old: &Value, new: &Value) -> Value {
    let (Value::Object(old), Value::Object(new)) = (old, new) else { return new.clone() };
    let removed = old.keys().filter(|&key| !new.contains_key(key));
    let changed = new.iter().filter_map(|(key, value)| match old.get(key) {
        Some(before) => (before != value).then(|| (key.clone(), between(before, value))),
        None => Some((key.clone(), value.clone())),
    });
    removed.map(|key| (key.clone(), Value::Null)).chain(changed).collect::<Map<_, _>>().into()
}

pub fn apply(target: &mut Value, patch: Value) {
    let Value::Object(changes) = patch else { return *target = patch };
    let mut fields = match target.take() {
        Value::Object(fields) => fields,
        _ => Map::new(),
    };
    for (key, change) in changes {
        match change {
            Value::Null => drop(fields.remove(&key)),
            change => apply(fields.entry(key).or_insert(Value::Null), change),
        }
    }
    *target = fields.into();
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn a_patch_holds_only_what_changed_and_leads_to_the_new_value() {
        let mut old = json!({"same": 1, "gone": 2, "deep": {"a": [1], "b": 2}, "fate": "alive"});
        let new = json!({"same": 1, "new": 3, "deep": {"a": [1, 2], "b": 2}, "fate": {"dead": 4}});
        let patch = between(&old, &new);
        assert_eq!(
            patch,
            json!({"gone": null, "new": 3, "deep": {"a": [1, 2]}, "fate": {"dead": 4}})
        );
        apply(&mut old, patch);
        assert_eq!(old, new);
    }
}
