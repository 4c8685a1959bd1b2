package bytecode_test

import (
	"fmt"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/tetris/bytecode"
	"github.com/gregor-lang/gregor/internal/tetris/check"
	"github.com/gregor-lang/gregor/internal/tetris/syntax"
)

func ExampleProgram_Disassemble() {
	var problems diag.List
	file := syntax.Parse(&diag.Source{Text: `Section1 Section2
{ pre_play
    i = 1
    while (0 < i < width)
        i = i * 2
    end
    [call Print with value = i] }
Section3 [play with width = 8]`}, &problems)
	fmt.Print(bytecode.Compile(file, check.Check(file, &problems)).Disassemble())
	// Output:
	// (sections):
	//     2     0  constant         <function pre_play>
	//           1  store-engine     pre_play
	//     8     2  constant         8
	//           3  override         width
	//           4  constant         None
	//           5  return
	//
	// pre_play: locals i
	//     3     6  constant         1
	//           7  store-local      i
	//     4     8  constant         0
	//           9  load-local       i
	//          10  tuck
	//          11  less
	//          12  and              16
	//          13  load-engine      width
	//          14  less
	//          15  jump             17
	//          16  nip
	//          17  jump-if-false    23
	//     5    18  load-local       i
	//          19  constant         2
	//          20  multiply
	//          21  store-local      i
	//     4    22  jump             8
	//     7    23  load-local       i
	//          24  call             Print with value
	//          25  pop
	//          26  constant         None
	//          27  return
}
