package gametest

import (
	"fmt"
	"reflect"
	"strconv"

	"github.com/gregor-lang/gregor/internal/platformer/bytecode"
	"github.com/gregor-lang/gregor/world"
)

// Describe writes out all that a definition means, leaving out only where
// things were declared. Two sources are the same game if they describe alike.
// It goes by reflection, so that no new field can be forgotten.
func Describe(def *world.Definition) string {
	d := describer{seen: map[pointer]int{}}
	d.value(reflect.ValueOf(def))
	return string(d.text)
}

type describer struct {
	text []byte
	seen map[pointer]int // numbered in the order met
}

type pointer struct {
	address uintptr
	to      reflect.Type
}

func (d *describer) write(text string) { d.text = append(d.text, text...) }

func (d *describer) value(v reflect.Value) {
	switch v.Kind() {
	case reflect.Pointer:
		d.pointer(v)
	case reflect.Interface:
		if !v.IsNil() {
			d.write(v.Elem().Type().Name())
			d.value(v.Elem())
		}
	case reflect.Struct:
		d.fields(v)
	case reflect.Slice, reflect.Array:
		d.write("[")
		for i := range v.Len() {
			d.value(v.Index(i))
			d.write(",")
		}
		d.write("]")
	case reflect.String:
		d.text = strconv.AppendQuote(d.text, v.String())
	case reflect.Uint8: // of which sprites have very many
		d.text = strconv.AppendUint(d.text, v.Uint(), 10)
	default:
		d.text = fmt.Append(d.text, v)
	}
}

// pointer describes a thing with a name once, and refers back to it after that.
// Anything else is described each time, since it does not matter if it is shared.
func (d *describer) pointer(v reflect.Value) {
	if v.IsNil() {
		return
	}
	if v.Elem().Kind() == reflect.Struct && v.Elem().FieldByName("Name").IsValid() {
		key := pointer{v.Pointer(), v.Type()}
		if number, ok := d.seen[key]; ok {
			d.write("#" + strconv.Itoa(number))
			return
		}
		d.seen[key] = len(d.seen)
		d.write("\n")
	}
	d.value(v.Elem())
}

func isPlace(t reflect.Type) bool {
	return t == reflect.TypeFor[world.Origin]() || t == reflect.TypeFor[[]bytecode.Span]()
}

func (d *describer) fields(v reflect.Value) {
	d.write("{")
	for i := range v.NumField() {
		if field := v.Field(i); !field.IsZero() && !isPlace(field.Type()) {
			d.write(v.Type().Field(i).Name + ":")
			d.value(field)
			d.write(" ")
		}
	}
	d.write("}")
}
