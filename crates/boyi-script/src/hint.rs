//! Types as values: the names of `typing` and `collections.abc`, aliases, unions and `isinstance`.

use boyi_core::{Error, Result};

use crate::account::{Shared, spend};
use crate::basics::bad_types;
use crate::fault::{Source, refused};
use crate::value::{Hint, Native, Value};

impl From<Hint> for Value {
    fn from(hint: Hint) -> Self {
        Self::Hint(Shared::new(hint))
    }
}

impl Hint {
    pub fn name(&self) -> String {
        match self {
            Self::Ellipsis => "...".to_owned(),
            Self::Named(name) => name.clone(),
            Self::Derived(name) => format!("{name}[…]"),
            Self::Alias(native) => format!("{}[…]", native.short_name()),
            Self::Union(_) => "… | …".to_owned(),
        }
    }

    pub fn subscript(&self, index: &Value) -> Result<Value> {
        let members = || match index {
            Value::Tuple(members) => members.get().clone(),
            _ => vec![index.clone()],
        };
        Ok(Value::from(match self {
            Self::Ellipsis => return Err(refused("...[…]")),
            Self::Named(name) if name == "typing.Union" => Self::Union(members()),
            Self::Named(name) if name == "typing.Optional" => {
                if matches!(index, Value::Tuple(_)) {
                    return Err(bad_types("Optional[…]", [index]));
                }
                Self::Union(vec![index.clone(), Value::None])
            }
            Self::Named(name) | Self::Derived(name) => Self::Derived(name.clone()),
            Self::Alias(native) => Self::Alias(native),
            Self::Union(_) => Self::Derived("typing.Union".to_owned()),
        }))
    }

    /// What a call of `list[int]` and the like means.
    pub fn aliased(&self) -> Option<&'static Native> {
        if let Self::Alias(native) = self { Some(native) } else { None }
    }

    /// The value of a call that only declares a type.
    pub fn declared(&self) -> Result<Value> {
        const DECLARING: &str = "NamedTuple ParamSpec TypeAliasType TypeVar TypeVarTuple TypedDict";
        match self {
            Self::Named(name) if is_among(last_word(name), DECLARING) => {
                Ok(Self::Derived(name.clone()).into())
            }
            _ => Err(refused(&format!("{}(…)", self.name()))),
        }
    }

    /// Python's `==` and `is`, for another object than this one.
    pub fn is_same_as(&self, other: &Value) -> Result<bool> {
        let unknown = || -> Error { refused(&format!("{} == …", self.name())) };
        match (self, other) {
            (_, Value::Hint(other)) => match (self, &*other.get()) {
                (Self::Ellipsis, Self::Ellipsis) => Ok(true),
                (Self::Named(a), Self::Named(b)) if a == b => Ok(true),
                _ => Err(unknown()),
            },
            // `int | int` is `int`.
            (Self::Union(_), Value::Native(_) | Value::Function(_)) => Err(unknown()),
            _ => Ok(false),
        }
    }
}

impl Native {
    pub fn short_name(&self) -> &'static str {
        self.name.split_once('_').map_or(self.name, |(_, name)| name)
    }

    pub fn is_type(&self) -> bool {
        self.is_generic()
            || matches!(
                self.short_name(),
                "bool" | "int" | "float" | "str" | "range" | "object" | "NoneType"
            )
    }

    /// Whether it is a type that takes a subscript.
    pub fn is_generic(&self) -> bool {
        matches!(self.short_name(), "tuple" | "list" | "set" | "frozenset" | "dict")
    }
}

impl Value {
    /// The name of the type that it is. Those of `collections` are functions of the library.
    pub fn class_name(&self) -> Option<&'static str> {
        match self {
            Self::Native(native) => native.is_type().then(|| native.short_name()),
            Self::Function(function) => {
                let function = function.get();
                let code = function.code.as_ref().filter(|_| function.cache.is_none())?;
                let name = code.definition.name.strip_prefix("collections_")?;
                let class = ["Counter", "defaultdict", "deque"].into_iter().find(|it| *it == name);
                class.filter(|_| matches!(*code.source, Source::Library))
            }
            _ => None,
        }
    }
}

/// `a | b`, if these are types.
pub fn union(a: &Value, b: &Value) -> Option<Result<Value>> {
    let may_join = |value: &Value| match value {
        Value::Hint(hint) => !matches!(*hint.get(), Hint::Ellipsis),
        _ => matches!(value, Value::None | Value::Native(_) | Value::Function(_)),
    };
    if !may_join(a) || !may_join(b) || matches!((a, b), (Value::None, Value::None)) {
        return None;
    }
    // `zip` and the like are classes in CPython.
    let is_function = |value: &Value| value.is_one_of("function") && value.class_name().is_none();
    if is_function(a) || is_function(b) {
        return Some(Err(refused("… | function")));
    }
    Some(Ok(Hint::Union(vec![a.clone(), b.clone()]).into()))
}

pub fn is_among(word: &str, words: &str) -> bool {
    words.split_whitespace().any(|known| known == word)
}

fn last_word(name: &str) -> &str {
    name.rsplit('.').next().unwrap_or(name)
}

/// The built-in types that belong to a class of `typing` or `collections.abc`.
fn types_of(class: &str) -> Option<&'static str> {
    Some(match last_word(class) {
        "Iterable" => {
            "str tuple list range deque set frozenset dict dict_keys dict_values dict_items iterator generator"
        }
        "Collection" | "Container" | "Sized" => {
            "str tuple list range deque set frozenset dict dict_keys dict_values dict_items"
        }
        "Reversible" => "str tuple list range deque dict dict_keys dict_values dict_items",
        "Hashable" => {
            "NoneType bool int float str tuple range frozenset dict_values iterator generator function object parts scored"
        }
        "Iterator" => "iterator generator",
        "Callable" => "function",
        "Sequence" => "str tuple list range deque",
        "Set" if class == "typing.Set" => "set",
        "Set" | "AbstractSet" => "set frozenset dict_keys dict_items",
        "MutableSet" => "set",
        "FrozenSet" => "frozenset",
        "List" => "list",
        "MutableSequence" => "list deque",
        "Dict" | "Mapping" | "MutableMapping" => "dict",
        "Tuple" => "tuple",
        _ => return None,
    })
}

/// Python's `isinstance`.
pub fn is_instance(value: &Value, class: &Value, depth: usize) -> Result<bool> {
    class.visit(depth)?;
    if let Value::Hint(hint) = value {
        return Err(refused(&format!("isinstance({}, …)", hint.get().name())));
    }
    let own = value.type_name();
    let is_any = |classes: &[Value], allows_none: bool| {
        spend(classes.len())?;
        for class in classes {
            let is_member = match class {
                Value::None if allows_none => matches!(value, Value::None),
                _ => is_instance(value, class, depth + 1)?,
            };
            if is_member {
                return Ok(true);
            }
        }
        Ok(false)
    };
    match class {
        Value::Tuple(classes) => is_any(&classes.get(), false),
        _ if let Some(name) = class.class_name() => {
            Ok(value.is_one_of(name) || name == "object" || (name, own) == ("int", "bool"))
        }
        Value::Hint(hint) => match &*hint.get() {
            Hint::Union(members) => is_any(members, true),
            Hint::Named(name) if let Some(types) = types_of(name) => Ok(value.is_one_of(types)),
            other => Err(refused(&format!("isinstance(…, {})", other.name()))),
        },
        // `zip` and the like are classes in CPython.
        Value::Native(_) | Value::Function(_) => Err(refused("isinstance(…, function)")),
        _ => Err(bad_types("isinstance", [value, class])),
    }
}
