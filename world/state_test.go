package world

import (
	"bytes"
	"reflect"
	"slices"
	"strings"
	"testing"
	"unsafe"
)

// These tests walk every field of a State by reflection, so a new one is tried
// without anyone adding it here. The lists below name those that may be left out.

// Fields that do not decide how a run goes on, and why.
var notInKey = map[string]string{
	"ticks": "only the difference from readyAt matters", "turns": "shown", "mazeTurns": "shown", "said": "shown",
	"checksAreDue": "saves time", "wokenFrom": "saves time", "wokenTo": "saves time",
	"checkpoint": "shown; the entrance is what matters", "Swimming": "worked out afresh", "Sliding": "worked out afresh", "step": "worked out afresh",
	"awake": "follows from the entities", "firstEnemy": "follows from the entities", "layers": "follows from the id",
	"named": "follows from the flags", "counts": "follows from the flags", "enemies": "follows from the flags",
	"W": "never changes", "H": "never changes", "Hostile": "follows from the shooter",
	"board": "is in the key only in a maze", "saved.progress": "is in saved.key",
}

// Fields that an edit starts afresh.
var notResumed = map[string]string{
	"status": "an ended run goes on", "said": "its text may have changed", "board": "is tested with mazes", "mazeTurns": "likewise",
	"checksAreDue": "the checks may be new", "wokenFrom": "the enemies may be new", "wokenTo": "likewise",
}

// A field is a number or a truth somewhere in a state.
type field struct {
	path  string
	value reflect.Value
}

func (f field) isIn(list map[string]string) bool {
	for name := range list {
		if strings.Contains(f.path+".", "."+name+".") {
			return true
		}
	}
	return false
}

func (f field) change() {
	switch v := f.value; {
	case v.Kind() == reflect.Bool:
		v.SetBool(!v.Bool())
	case v.CanInt():
		v.SetInt(v.Int() ^ 2)
	default:
		v.SetUint(v.Uint() ^ 2)
	}
}

// fieldsOf fails at a list that is empty, since what it would hold goes untried.
func fieldsOf(t *testing.T, s *State) (fields []field) {
	t.Helper()
	empty, filled := map[string]bool{}, map[string]bool{}
	var walk func(path string, v reflect.Value)
	walk = func(path string, v reflect.Value) {
		v = reflect.NewAt(v.Type(), unsafe.Pointer(v.UnsafeAddr())).Elem() // unexported, and yet writable
		switch v.Kind() {
		case reflect.Struct:
			for i := range v.NumField() {
				if v.Field(i).Type() != reflect.TypeFor[scratch]() {
					walk(path+"."+v.Type().Field(i).Name, v.Field(i))
				}
			}
		case reflect.Slice, reflect.Array:
			empty[path], filled[path] = true, filled[path] || v.Len() > 0
			for i := range v.Len() {
				walk(path, v.Index(i))
			}
		case reflect.Pointer: // the others are into the World
			if v.Type() == reflect.TypeFor[*savepoint]() {
				walk(path, v.Elem())
			}
		default:
			fields = append(fields, field{path, v})
		}
	}
	walk("", reflect.ValueOf(s).Elem())
	for path := range empty {
		if !filled[path] && path != ".board.Mummies" && !strings.HasPrefix(path, ".saved") {
			t.Errorf("the busy game leaves %s empty", path)
		}
	}
	return fields
}

// busyState is a moment of a game that uses everything.
func busyState(t *testing.T, w *World) *State {
	t.Helper()
	s := w.Start(1)
	for tick := range 22 {
		s.Step(Input{Fire: true, Jump: tick == 19})
	}
	s.reflexes.wallGrace = 1
	return s.Clone()
}

// BusyGame is set by a test outside the package, which can import the checker.
var BusyGame func(*testing.T) *Definition

func TestTheKeyForgetsNoField(t *testing.T) {
	s := busyState(t, New(BusyGame(t)))
	s.readyAt += 9 // so that no change makes it due
	key := s.AppendKey(nil)
	matters := map[string]bool{}
	for _, f := range fieldsOf(t, s) {
		if f.isIn(notInKey) || strings.HasSuffix(f.path, ".id") && strings.Contains(f.path, "entities") { // which must stay in range
			continue
		}
		f.change()
		matters[f.path] = matters[f.path] || !bytes.Equal(s.AppendKey(nil), key)
		f.change()
	}
	for path, isInKey := range matters {
		if !isInKey {
			t.Errorf("the key does not change with %s", path)
		}
	}
}

func TestACopyForgetsNoFieldAndSharesNone(t *testing.T) {
	s := busyState(t, New(BusyGame(t)))
	for _, f := range fieldsOf(t, s) {
		f.change() // so that none is zero by chance in both
	}
	s.ownSave = s.saved
	originals, copies := fieldsOf(t, s), fieldsOf(t, s.Clone())
	if len(copies) != len(originals) {
		t.Fatalf("a copy has %d values of %d", len(copies), len(originals))
	}
	for i, f := range originals {
		if !f.value.Equal(copies[i].value) || f.value.UnsafeAddr() == copies[i].value.UnsafeAddr() {
			t.Errorf("%s is not copied", f.path)
		}
	}
}

// A field that the busy game leaves at zero could be forgotten unseen, so each
// of those is changed in turn.
func TestAnEditForgetsNoField(t *testing.T) {
	before, after := New(BusyGame(t)), New(BusyGame(t))
	check := func(s *State, only string) {
		olds := slices.DeleteFunc(fieldsOf(t, s), func(f field) bool { return f.isIn(notResumed) })
		news := slices.DeleteFunc(fieldsOf(t, after.Resume(s)), func(f field) bool { return f.isIn(notResumed) })
		if len(olds) != len(news) {
			t.Fatalf("an edit leaves %d values of %d", len(news), len(olds))
		}
		for i, f := range olds {
			if !f.value.Equal(news[i].value) && (only == "" || f.path == only) {
				t.Errorf("an edit turns %s from %v to %v", f.path, f.value, news[i].value)
			}
		}
	}
	s := busyState(t, before)
	check(s, "")
	isUsed := map[string]bool{}
	for _, f := range fieldsOf(t, s) {
		isUsed[f.path] = isUsed[f.path] || !f.value.IsZero()
	}
	for _, f := range fieldsOf(t, s) {
		if !isUsed[f.path] && !f.isIn(notResumed) && !strings.HasPrefix(f.path, ".saved") {
			isUsed[f.path] = true
			f.change()
			check(s, f.path)
			f.change()
		}
	}
}
