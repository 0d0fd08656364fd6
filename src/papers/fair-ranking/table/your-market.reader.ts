import { serve } from '../../../figure/serve';
import { reading } from '../../../table/reading';
import { readMarket } from './read-market';

serve(reading(readMarket));
