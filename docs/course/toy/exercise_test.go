//go:build exercise

package main

import "testing"

func TestPower(t *testing.T) {
	expectResults(t, map[string]string{
		"2 ^ 10":      "1024",
		"3 * 2 ^ 2":   "12",
		"2 ^ 3 ^ 2":   "512",
		"2 ^ 3 * 2":   "16",
		"9 - 3 - 2":   "4",
		"5 ^ 0":       "1",
		"5 ^ -1":      "0",
		"2 ^ (1 < 2)": "column 8: this is a truth, but a number is needed",
	})
}
