core_tests += 'lessons/lessons'
