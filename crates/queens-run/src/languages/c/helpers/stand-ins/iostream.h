// C++ from before it had namespaces.
#include <iomanip>
#include <iostream>
using namespace std;
