package main

import (
	"fmt"
	"io"
	"testing"
)

func expectResults(t *testing.T, results map[string]string) {
	t.Helper()
	for text, want := range results {
		value, err := compileAndRun(text, io.Discard)
		got := fmt.Sprint(value)
		if err != nil {
			got = err.Error()
		}
		if got != want {
			t.Errorf("%s gives %s, want %s", text, got, want)
		}
	}
}

func TestValuesAndMistakes(t *testing.T) {
	expectResults(t, map[string]string{
		"1+2*3":                                 "7",
		"10 - 3 - 2":                            "5",
		"-(1 + 2) * -2":                         "6",
		"7 / 2 + 1 / 0":                         "3",
		"let x = 2 in (let x = x * 5 in x) + x": "12",
		"let a = (let b = 1 in b) in let c = 2 in a - c": "-1",
		"if 1 < 2 then if 2 < 1 then 3 else 4 else 5":    "4",

		"":                         "column 1: expected a value, found the end",
		"1 é":                      "column 3: 'é' means nothing here",
		"(1 + 2":                   "column 7: expected ), found the end",
		"(let x = 1 in x) + x":     "column 20: nothing is called x",
		"1 < 2 < 3":                "column 3: this is a truth, but a number is needed",
		"if 1 < 2 then 1 else 1<2": "column 23: this is a truth, but a number is needed",
		"99999999999999999999":     "column 1: 99999999999999999999 is too large",
	})
}
