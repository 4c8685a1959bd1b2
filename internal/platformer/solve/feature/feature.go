// Package feature lists what a game uses, so that the solver can tell whether it
// knows all of it.
//
// The list is made by reflection, and nobody keeps it up to date. A feature is
// any field of the definition that is not zero, any value of an enumeration, and
// any type in an interface. So whatever is added to package world, be it a kind,
// a property, a counter, a condition, an action or an instruction, is a feature
// from that moment, and is not covered until somebody says that it is.
package feature

import (
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"
)

// A Set is the features that some model covers.
type Set struct {
	fields map[reflect.Type]map[string]bool
	values map[reflect.Type]map[int64]bool // of enumerations
	opaque map[reflect.Type]bool
}

// NewSet returns a set that covers nothing.
func NewSet() *Set {
	return &Set{map[reflect.Type]map[string]bool{}, map[reflect.Type]map[int64]bool{}, map[reflect.Type]bool{}}
}

// Fields covers the type of a struct or slice, and those of its fields that are
// named, with spaces between. It panics if there is no such field.
func (s *Set) Fields(example any, names string) {
	t := reflect.TypeOf(example)
	if s.fields[t] == nil {
		s.fields[t] = map[string]bool{}
	}
	for name := range strings.FieldsSeq(names) {
		if _, ok := t.FieldByName(name); !ok {
			panic(fmt.Sprintf("%v has no field %s", t, name))
		}
		s.fields[t][name] = true
	}
}

// Values covers these values of their enumerations.
func (s *Set) Values(values ...any) {
	for _, value := range values {
		v := reflect.ValueOf(value)
		if s.values[v.Type()] == nil {
			s.values[v.Type()] = map[int64]bool{}
		}
		s.values[v.Type()][number(v)] = true
	}
}

// Whole covers every value of some types: quantities, and what only affects looks.
func (s *Set) Whole(examples ...any) {
	for _, example := range examples {
		s.opaque[reflect.TypeOf(example)] = true
	}
}

// Missing lists, in order, the features of a value that the set does not cover.
func (s *Set) Missing(value any) []string {
	w := walker{Set: s, plans: map[reflect.Type][]fieldPlan{}, seen: map[pointer]bool{}, missing: map[string]bool{}}
	w.walk(reflect.ValueOf(value))
	return slices.Sorted(maps.Keys(w.missing))
}

type walker struct {
	*Set
	plans   map[reflect.Type][]fieldPlan
	seen    map[pointer]bool
	missing map[string]bool
}

type pointer struct {
	to reflect.Type
	at uintptr
}

// A fieldPlan is a field that has to be looked at.
type fieldPlan struct {
	index     int
	isCovered bool
}

func (w *walker) walk(v reflect.Value) {
	switch t := v.Type(); {
	case t.Kind() == reflect.Pointer:
		if p := (pointer{t, v.Pointer()}); !v.IsNil() && !w.seen[p] {
			w.seen[p] = true
			w.walk(v.Elem())
		}
	case w.isPlain(t):
	case t.Kind() == reflect.Struct:
		w.walkFields(v)
	case t.Kind() == reflect.Slice, t.Kind() == reflect.Array:
		for i := range v.Len() {
			w.walk(v.Index(i))
		}
	case t.Kind() == reflect.Interface:
		if v.IsNil() {
			return
		}
		if w.fields[v.Elem().Type()] == nil {
			w.missing[v.Elem().Type().Name()] = true
			return
		}
		w.walk(v.Elem())
	case v.CanInt(), v.CanUint():
		if !w.values[t][number(v)] {
			w.missing[fmt.Sprintf("%s %d", t.Name(), number(v))] = true
		}
	case !v.IsZero():
		w.missing[t.String()] = true
	}
}

// isPlain reports whether no value of a type can be a feature of its own.
func (w *walker) isPlain(t reflect.Type) bool {
	switch t.Kind() {
	case reflect.Pointer, reflect.Slice, reflect.Array:
		return w.opaque[t] || w.isPlain(t.Elem())
	case reflect.Struct, reflect.Interface, reflect.Map, reflect.Func:
		return w.opaque[t]
	default:
		return w.opaque[t] || t.PkgPath() == "" // int, bool, string and the like
	}
}

func (w *walker) walkFields(v reflect.Value) {
	t := v.Type()
	plan, ok := w.plans[t]
	if !ok {
		for i := range t.NumField() {
			if isCovered := w.fields[t][t.Field(i).Name]; !isCovered || !w.isPlain(t.Field(i).Type) {
				plan = append(plan, fieldPlan{i, isCovered})
			}
		}
		w.plans[t] = plan
	}
	for _, field := range plan {
		if value := v.Field(field.index); field.isCovered {
			w.walk(value)
		} else if !value.IsZero() {
			w.missing[t.Name()+"."+t.Field(field.index).Name] = true
		}
	}
}

func number(v reflect.Value) int64 {
	if v.CanInt() {
		return v.Int()
	}
	return int64(v.Uint())
}
