import { runQuery } from './db/sqlite-reader';
import { performTasks } from './services/perform';

performTasks([runQuery]);
