problem-colouring = Colouring
colouring-task = Give each vertex one of { $colours } colours, so that no edge joins two of the same.
colouring-test = No neighbour has that colour.
colouring-format = { graph-format } A line such as "colours 4" gives their number.
colouring-draw = { graph-draw }
colouring-choice = Colour { $colour }
colouring-try = Try colour { $colour } on vertex { $vertex }.
colouring-place = No neighbour of { $vertex } has colour { $colour }, so it takes it.
colouring-back = take colour { $colour } off vertex { $vertex }.
colouring-same = { $vertex } cannot have colour { $colour }: its neighbour { $neighbour } has it.
colouring-same-tag = ={ $neighbour }
